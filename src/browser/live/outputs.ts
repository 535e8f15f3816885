import { html } from "../dom.ts";
import type { Failure, News } from "./protocol.ts";

const LONGEST_QUOTE = 200;
const cells = Array.from(document.querySelectorAll<HTMLElement>("details.code + .outputs"));

/** Where the code cell with this id shows its outputs. */
export function outputsOf(id: number): HTMLElement {
  return cells.find((cell) => Number(cell.dataset.line) === id) ?? cells[0]!;
}

/** Until a run replaces them, the outputs stay, dimmed, so that the page keeps its shape. */
export function markStale(): void {
  for (const error of document.querySelectorAll(".outputs > .error")) error.remove();
  for (const output of cells.flatMap((cell) => [...cell.children])) output.classList.add("stale");
}

export function showNews(news: News): void {
  if (news.kind === "output") put(outputsOf(news.line), news.index, news.html);
  else if (news.kind === "done") dropStaleBefore(Infinity);
  else if (news.kind === "cell") dropStaleBefore(news.id);
  else if (news.kind === "failed") showFailure(news);
}

function showFailure({ cell, line, message }: Failure): void {
  const error = html("p", { class: "error", role: "alert" }, message);
  if (line) {
    error.prepend(html("b", {}, `Line ${line.number}: `));
    error.append("\n", html("code", {}, line.text.trim().slice(0, LONGEST_QUOTE)));
  }
  const outputs = outputsOf(cell);
  outputs.insertBefore(error, outputs.querySelector(":scope > .stale"));
}

function dropStaleBefore(id: number): void {
  for (const cell of cells.filter((each) => Number(each.dataset.line) < id)) {
    for (const output of cell.querySelectorAll(":scope > .stale")) output.remove();
  }
}

function put(cell: HTMLElement, index: number, markup: string): void {
  const fresh = html("div");
  fresh.innerHTML = markup;
  const old = cell.children[index];
  const [oldPause, freshPause] = [old, fresh].map((each) =>
    each?.querySelector<HTMLInputElement>(".pause input"),
  );
  if (oldPause && freshPause) freshPause.checked = oldPause.checked;
  const [oldMap, freshMap] = [old, fresh].map((each) => each?.querySelector("[data-map]"));
  if (oldMap && freshMap) {
    // The figure itself stays, and with it the focus.
    oldMap.replaceChildren(...freshMap.childNodes);
    old!.querySelector(".pair")?.remove();
    old!.classList.remove("stale");
  } else if (old) old.replaceWith(fresh);
  else cell.append(fresh);
}
