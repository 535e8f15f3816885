export default (): number => 2;
