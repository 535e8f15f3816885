/** A command's file exports a function of its arguments and options that returns the exit status. */
export function loading<Input extends unknown[]>(
  load: () => Promise<{ default: (...input: Input) => number | Promise<number> }>,
): (...input: Input) => Promise<void> {
  return async (...input) => {
    process.exitCode = await (await load()).default(...input);
  };
}
