import type { Place } from "../charts/chart.ts";
import { element } from "../charts/svg.ts";
import type { Vector } from "../geometry/ball.ts";
import { arrowStep } from "./dom.ts";

export interface Inspector {
  /** The cell under the pointer or the cursor. It is told again when the map is redrawn. */
  point(place: Place | undefined, map: Element): void;
  /** A click, a tap or a key chose this cell. */
  choose(place: Place, map: Element): void;
  /** Where the keys start, in place of the cell last chosen. */
  start?(map: Element): Place | undefined;
}

/** In pixels. */
const SMALLEST_CURSOR = 9;

/** Serves every element under `root` that has `data-map`, however often its chart is replaced. */
export function inspectMaps(root: HTMLElement, inspector: Inspector): void {
  const chosen = new WeakMap<Element, Place>();
  const cursor = makeCursor();
  let active: { map: Element; place: Place } | undefined;

  function point(map: Element, place: Place | undefined): void {
    const panel = place && panelOf(map, place);
    active = panel && { map, place };
    if (panel) placeCursor(cursor, panel, place);
    else cursor.remove();
    inspector.point(active?.place, map);
  }
  function choose(map: Element, place: Place): void {
    chosen.set(map, place);
    inspector.choose(place, map);
    point(map, place);
  }
  const startOn = (map: Element): Place | undefined => inspector.start?.(map) ?? chosen.get(map);
  const rest = (map: Element): void => point(map, map.matches(":focus") ? startOn(map) : undefined);
  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    act: (map: Element, event: HTMLElementEventMap[Type]) => void,
  ): void {
    root.addEventListener(type, (event) => {
      const map = (event.target as Element).closest("[data-map]");
      if (map) act(map, event);
    });
  }

  // Like a click, and unlike a pointer event, this comes in whole pixels: both find one cell.
  on("mousemove", (map, event) => {
    const place = placeUnder(map, event);
    if (place) point(map, place);
    else rest(map);
  });
  on("mouseout", (map, { relatedTarget }) => {
    if (!map.contains(relatedTarget as Node | null)) rest(map);
  });
  on("click", (map, event) => {
    const place = placeUnder(map, event);
    // By the second click of two, the first may have changed the map.
    if (place && event.detail < 2) choose(map, place);
  });
  on("focusin", (map) => {
    if (map.matches(":focus-visible")) point(map, startOn(map) ?? middleOf(map));
  });
  on("focusout", (map) => point(map, undefined));
  on("keydown", (map, event) => {
    if (event.target !== map) return;
    const step = event.key === "Enter" || event.key === " " ? { x: 0, y: 0 } : arrowStep(event);
    const from = [startOn(map), middleOf(map)].find((place) => place && panelOf(map, place));
    if (!step || !from) return;
    event.preventDefault();
    choose(map, stepped(map, from, step));
    cursor.scrollIntoView({ block: "nearest" });
  });
  new MutationObserver(() => {
    if (active && !cursor.isConnected) point(active.map, active.place);
  }).observe(root, { childList: true, subtree: true });
}

interface Panel {
  rect: SVGRectElement;
  index: number;
  columns: number;
  rows: number;
  box: DOMRect;
}

/** Those of the layout that is shown. */
function panelsOf(map: Element): Panel[] {
  return Array.from(map.querySelectorAll<SVGRectElement>("rect.panel"), (rect) => ({
    rect,
    index: Number(rect.dataset.panel),
    columns: Number(rect.dataset.columns),
    rows: Number(rect.dataset.rows),
    box: rect.getBoundingClientRect(),
  })).filter(({ box }) => box.width > 0);
}

function panelOf(map: Element, { panel, column, row }: Place): Panel | undefined {
  return panelsOf(map).find(
    ({ index, columns, rows }) => index === panel && column < columns && row < rows,
  );
}

function middleOf(map: Element): Place | undefined {
  const [first] = panelsOf(map);
  return first && { panel: first.index, column: first.columns >> 1, row: first.rows >> 1 };
}

function placeUnder(map: Element, { clientX, clientY, target }: MouseEvent): Place | undefined {
  const strip = (target as SVGElement).dataset.strip;
  for (const { rect, index, columns, rows } of panelsOf(map)) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(rect.getScreenCTM()!.inverse());
    const column = Math.floor((columns * x) / rect.width.baseVal.value);
    const row = rows - 1 - Math.floor((rows * y) / rect.height.baseVal.value);
    if (column >= 0 && column < columns && row >= 0 && row < rows)
      return { panel: index, column, row, ...(strip && { strip: Number(strip) }) };
  }
  return undefined;
}

/** A step over a panel's edge enters the panel that lies that way, if there is one. */
function stepped(map: Element, from: Place, step: Vector): Place {
  const { box, columns, rows } = panelOf(map, from)!;
  const [column, row] = [from.column + step.x, from.row + step.y];
  const within = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);
  const inside = { panel: from.panel, column: within(column, columns), row: within(row, rows) };
  if (inside.column === column && inside.row === row) return inside;

  const ahead = panelsOf(map).filter(
    (other) =>
      Math.sign(Math.round((other.box.x - box.x) / box.width)) === Math.sign(step.x) &&
      Math.sign(Math.round((box.y - other.box.y) / box.height)) === Math.sign(step.y),
  );
  const away = (other: Panel): number => Math.hypot(other.box.x - box.x, other.box.y - box.y);
  const [next] = ahead.toSorted((one, other) => away(one) - away(other));
  if (!next) return inside;
  const entering = (value: number, by: number, count: number): number =>
    by === 0 ? value : by > 0 ? 0 : count - 1;
  return {
    panel: next.index,
    column: entering(from.column, step.x, columns),
    row: entering(from.row, step.y, rows),
  };
}

/** Black on white, so that it shows on any cell. */
function makeCursor(): SVGElement {
  return element(
    document,
    "g",
    { class: "cursor", fill: "none", "pointer-events": "none" },
    element(document, "rect", { stroke: "#fff", "stroke-width": 4 }),
    element(document, "rect", { stroke: "#000", "stroke-width": 1.5 }),
  );
}

function placeCursor(cursor: Element, { rect, columns, rows }: Panel, place: Place): void {
  const cell = { x: rect.width.baseVal.value / columns, y: rect.height.baseVal.value / rows };
  const [width, height] = [Math.max(cell.x, SMALLEST_CURSOR), Math.max(cell.y, SMALLEST_CURSOR)];
  const x = (place.column + 0.5) * cell.x - width / 2;
  const y = (rows - place.row - 0.5) * cell.y - height / 2;
  for (const outline of cursor.children) {
    for (const [name, value] of Object.entries({ x, y, width, height }))
      outline.setAttribute(name, String(value));
  }
  if (cursor.previousSibling !== rect) rect.after(cursor);
}
