// Edits in the browser's storage: one entry for each cell of each version of a notebook.
import type { CurrentCell, Packed } from "./protocol.ts";

export interface StoredEdit extends Pick<CurrentCell, "id" | "title" | "written" | "text"> {
  version: string;
}

export interface EditStore {
  /** Of every version of this notebook. */
  all(): StoredEdit[];
  /** False if the browser would not keep it. A cell that is as written again loses its entry. */
  save(cell: CurrentCell): boolean;
  discard(edit: StoredEdit): void;
}

export function storeOf({ fileName, version }: Packed): EditStore {
  // All pages on disk may share one storage, and two folders may hold notebooks of one name.
  const page = location.pathname.replace(/index\.html$/, "");
  const prefix = `sweptlab edit ${JSON.stringify([page, fileName])}`;
  const keyOf = (edit: StoredEdit): string => `${prefix} ${edit.version} ${edit.id}`;
  return {
    all: () =>
      attempt(() => Object.keys(localStorage).toSorted())
        ?.filter((key) => key.startsWith(prefix))
        .flatMap((key) => attempt(() => JSON.parse(localStorage.getItem(key)!) as StoredEdit) ?? [])
        .filter(({ text }) => typeof text === "string") ?? [],
    save({ id, title, written, text }) {
      const edit = { version, id, title, written, text };
      const isKept = attempt(() => {
        if (text === written) localStorage.removeItem(keyOf(edit));
        else localStorage.setItem(keyOf(edit), JSON.stringify(edit));
        return true;
      });
      return isKept ?? false;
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
