import { type Cause, type State, toAddress } from "./state.ts";

/** Browsers refuse an address that changes with every frame. */
const SAVE_MILLISECONDS = 300;

/** Keeps the state in the address. `open` is told when Back, or a link, brings another. */
export function keepHistory(open: () => void): (state: State, cause: Cause) => void {
  let lastCause: Cause | undefined;
  let unsaved: State | undefined;
  let timer: number | undefined;

  function save(): void {
    if (unsaved) history.replaceState(null, "", toAddress(unsaved));
    unsaved = undefined;
  }
  for (const gestureEnd of ["pointerup", "click", "keyup", "change"])
    addEventListener(gestureEnd, save);
  addEventListener("popstate", () => {
    lastCause = unsaved = undefined;
    open();
  });

  return (state, cause) => {
    if (cause === "preset" || (cause !== "view" && cause !== lastCause)) {
      save();
      // A run starts with its first real change: the "0" of "0.5" may change nothing.
      if (location.hash === toAddress(state)) return;
      history.pushState(null, "", toAddress(state));
      lastCause = cause;
      return;
    }
    unsaved = state;
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_MILLISECONDS);
  };
}
