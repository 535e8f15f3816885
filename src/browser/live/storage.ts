// Edits in the browser's storage. A tab keeps what it shows in its own session, which no other can reach.
// Every edit also lies in the storage that tabs share, under a key that holds its text. So no edit can
// replace another, and a tab removes only its own earlier drafts.
import type { CurrentCell, Packed } from "./protocol.ts";

export interface StoredEdit extends Pick<CurrentCell, "id" | "title" | "written" | "text"> {
  key: string;
  version: string;
  time: number;
  /** Why it is no longer applied. */
  aside?: { why: "undone" | "replaced" };
}

export interface EditStore {
  /** Of every version of this notebook, as the page opened, and the latest first. */
  all: StoredEdit[];
  /** What this tab showed before a reload. A new tab gets the latest edit. */
  textOf(cell: CurrentCell): string;
  /** False if the browser would not keep it. */
  save(cell: CurrentCell): boolean;
  /** Keeps the cell's present text, which is about to go. */
  setAside(cell: CurrentCell, why: "undone" | "replaced"): StoredEdit;
  discard(edit: StoredEdit): void;
}

/** By cell id. `draft` is the key that this tab made for the text, if it was new. */
type Session = Record<number, { text: string; draft?: string }>;

export function storeOf({ fileName, version }: Packed): EditStore {
  // All pages on disk may share one storage, and two folders may hold notebooks of one name.
  // In VS Code all reports have one address, so the extension names the notebook in a meta tag.
  const page =
    document.querySelector<HTMLMetaElement>('meta[name="sweptlab-notebook"]')?.content ??
    location.pathname.replace(/index\.html$/, "");
  const prefix = `sweptlab edit ${JSON.stringify([page, fileName])}`;
  const sessionKey = `${prefix} ${version}`;
  const session = attempt(() => JSON.parse(sessionStorage[sessionKey] as string) as Session) ?? {};
  const all = (attempt(() => Object.entries<string>(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(prefix))
    .flatMap(
      ([key, json]) => attempt(() => ({ time: 0, ...JSON.parse(json), key }) as StoredEdit) ?? [],
    )
    .filter(({ text }) => typeof text === "string")
    .sort((one, other) => other.time - one.time || Number(!!one.aside) - Number(!!other.aside));

  function entryOf({ id, title, written, text }: CurrentCell): StoredEdit {
    const key = `${prefix} ${version} ${id} ${text}`;
    return { key, version, id, title, written, text, time: Date.now() };
  }
  const write = ({ key, ...edit }: StoredEdit): void =>
    localStorage.setItem(key, JSON.stringify(edit));

  return {
    all,
    textOf({ id, written }) {
      const latest = all.find((edit) => edit.version === version && edit.id === id);
      return session[id]?.text ?? (latest && !latest.aside ? latest.text : written);
    },
    save(cell) {
      const [edit, former] = [entryOf(cell), session[cell.id]?.draft];
      const isKept = attempt(() => {
        const isOwn = edit.key === former || localStorage.getItem(edit.key) === null;
        if (edit.text !== edit.written) write(edit);
        if (former && former !== edit.key) localStorage.removeItem(former);
        session[cell.id] = { text: cell.text, draft: isOwn ? edit.key : undefined };
        sessionStorage.setItem(sessionKey, JSON.stringify(session));
        return true;
      });
      return isKept ?? false;
    },
    setAside(cell, why) {
      const edit = { ...entryOf(cell), aside: { why } };
      attempt(() => write(edit));
      delete session[cell.id];
      return edit;
    },
    discard: ({ key }) => attempt(() => localStorage.removeItem(key)),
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
