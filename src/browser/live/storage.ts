// Edits in the browser's storage: one entry for each cell of each version of a notebook.
// An entry that would be lost is first set aside under a key of its own, to be offered back.
import type { CurrentCell, Packed } from "./protocol.ts";

export interface StoredEdit extends Pick<CurrentCell, "id" | "title" | "written" | "text"> {
  version: string;
  /** Why it was set aside, and a number that makes its key unique. */
  aside?: { why: "undone" | "other tab"; mark: number };
}

export interface EditStore {
  /** Of every version of this notebook, as the page opened. */
  all: StoredEdit[];
  /** False if the browser would not keep it. A cell that is as written again loses its entry. */
  save(cell: CurrentCell): boolean;
  /** Keeps the cell's present text, which is about to be undone. */
  setAside(cell: CurrentCell): StoredEdit;
  discard(edit: StoredEdit): void;
}

export function storeOf({ fileName, version }: Packed): EditStore {
  // All pages on disk may share one storage, and two folders may hold notebooks of one name.
  const page = location.pathname.replace(/index\.html$/, "");
  const prefix = `sweptlab edit ${JSON.stringify([page, fileName])}`;
  const keyOf = ({ version, id, aside }: StoredEdit): string =>
    `${prefix} ${version} ${id}${aside ? ` ${aside.mark}` : ""}`;
  const read = (key: string): StoredEdit | undefined =>
    attempt(() => JSON.parse(localStorage.getItem(key)!) as StoredEdit) ?? undefined;
  const write = (edit: StoredEdit): void => localStorage.setItem(keyOf(edit), JSON.stringify(edit));
  const entryOf = ({ id, title, written, text }: CurrentCell): StoredEdit => ({
    version,
    id,
    title,
    written,
    text,
  });
  const all = (attempt(() => Object.keys(localStorage).toSorted()) ?? [])
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => read(key) ?? [])
    .filter(({ text }) => typeof text === "string");
  /** What this tab last read or wrote under each key. */
  const seen = new Map(all.map((edit) => [keyOf(edit), edit.text]));

  return {
    all,
    save(cell) {
      const edit = entryOf(cell);
      const isKept = attempt(() => {
        const there = read(keyOf(edit));
        if (there && there.text !== seen.get(keyOf(edit)))
          write({ ...there, aside: { why: "other tab", mark: Math.random() } });
        if (edit.text === edit.written) localStorage.removeItem(keyOf(edit));
        else write(edit);
        seen.set(keyOf(edit), edit.text);
        return true;
      });
      return isKept ?? false;
    },
    setAside(cell) {
      const edit: StoredEdit = { ...entryOf(cell), aside: { why: "undone", mark: Math.random() } };
      attempt(() => write(edit));
      return edit;
    },
    discard: (edit) => attempt(() => localStorage.removeItem(keyOf(edit))),
  };
}

/** Storage may be switched off or full, and then even naming it throws. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
