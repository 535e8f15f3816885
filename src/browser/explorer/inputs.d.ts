// Observable Inputs ships no types. These are the parts that the explorer uses.
declare module "@observablehq/inputs" {
  export type Input<Value> = HTMLElement & { value: Value };

  interface Options<Value> {
    label: string;
    format?(value: Value): string;
  }

  export function radio<Value>(choices: Value[], options: Options<Value>): Input<Value>;
  export function select<Value>(choices: Value[], options: Options<Value>): Input<Value>;
  export function checkbox<Value>(choices: Value[], options: Options<Value>): Input<Value[]>;
}
