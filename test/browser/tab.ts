import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { centreOf, launch } from "../support/browser.ts";

export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 700 };

/** The address of a pair, as the release wrote it. */
export const address = (numbers, rest = "quirks=fold,reversedVelocity,roundedPi&map=angles&t=0") =>
  `#${"ax ay avx avy ar bx by bvx bvy br"
    .split(" ")
    .map((name, at) => `${name}=${String(numbers[at]).replace("+", "")}`)
    .join("&")}&${rest}`;

/** A Chromium tab for a suite. A test fails if the page logs, throws or fetches anything. */
export function useTab() {
  let browser, trouble;
  const tab = {
    text: (selector) => tab.page.locator(selector).textContent(),
    field: (name) => tab.page.getByLabel(name, { exact: true }),
    value: async (name) => Number(await tab.field(name).inputValue()),
    settled: () => tab.page.waitForFunction(() => !document.querySelector("[aria-busy=true]")),
    /** Takes hold of a handle and moves it by so many pixels. The button stays down. */
    drag: async (name, right, up, button = "left") => {
      const [x, y] = await centreOf(tab.field(name));
      await tab.page.mouse.move(x, y);
      await tab.page.mouse.down({ button });
      await tab.page.mouse.move(x + right, y - up, { steps: 2 });
    },
    /** The point at those shares of a panel, from its lower left. */
    onMap: async (across, up, panel = 0) => {
      const box = await tab.page.locator(".panel:visible").nth(panel).boundingBox();
      return [box.x + box.width * across, box.y + box.height * (1 - up)];
    },
  };
  beforeAll(async () => {
    browser = await launch();
    tab.page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
    tab.page.on("pageerror", (error) => trouble.push(error.message));
    tab.page.on("console", (message) => trouble.push(message.text()));
    tab.page.on("request", (sent) => /^(file|blob):/.test(sent.url()) || trouble.push(sent.url()));
  });
  afterAll(() => browser?.close());
  beforeEach(async () => {
    trouble = [];
    await tab.page.setViewportSize(LAPTOP);
  });
  afterEach(() => {
    if (trouble.length > 0) throw new Error(`The page logged or fetched: ${trouble.join("\n")}`);
  });
  return tab;
}
