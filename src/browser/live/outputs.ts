import { html } from "../dom.ts";
import type { News } from "./protocol.ts";

const cells = Array.from(document.querySelectorAll<HTMLElement>(".outputs"));

export function cellAt(line: number): HTMLElement | undefined {
  return cells.findLast((cell) => Number(cell.dataset.line) <= line);
}

/** Until a run replaces them, the outputs stay, dimmed, so that the page keeps its shape. */
export function markStale(): void {
  for (const error of document.querySelectorAll(".outputs > .error")) error.remove();
  for (const output of document.querySelectorAll(".outputs > *")) output.classList.add("stale");
}

export function showNews(news: News): void {
  if (news.kind === "output") put(cellAt(news.line)!, news.index, news.html);
  else if (news.kind === "done") dropStaleBefore(Infinity);
  else if (news.kind === "cell") dropStaleBefore(news.line);
  else {
    const cell = cellAt(news.line) ?? cells[0]!;
    cell.insertBefore(
      html("p", { class: "error", role: "alert" }, news.message),
      cell.querySelector(":scope > .stale"),
    );
  }
}

function dropStaleBefore(line: number): void {
  for (const cell of cells.filter((each) => Number(each.dataset.line) < line)) {
    for (const output of cell.querySelectorAll(":scope > .stale")) output.remove();
  }
}

function put(cell: HTMLElement, index: number, markup: string): void {
  const fresh = html("div");
  fresh.innerHTML = markup;
  const old = cell.children[index];
  const [oldMap, freshMap] = [old, fresh].map((each) => each?.querySelector("[data-map]"));
  if (oldMap && freshMap) {
    // The figure itself stays, and with it the focus.
    oldMap.replaceChildren(...freshMap.childNodes);
    old!.querySelector(".pair")?.remove();
    old!.classList.remove("stale");
  } else if (old) old.replaceWith(fresh);
  else cell.append(fresh);
}
