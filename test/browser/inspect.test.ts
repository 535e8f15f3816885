import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { outcomeMap, sweep, toSvg } from "sweptlab/lab";
import { ball } from "../support/ball.ts";
import { browserPath, lacks } from "../support/browser.ts";
import { ROOT } from "../support/project.ts";
import { useTab } from "./tab.ts";

describe.skipIf(lacks(browserPath, "chromium"))("inspecting a map of several panels", () => {
  const tab = useTab();

  test("pointer and keys reach every panel of the layout that is shown", async () => {
    const { page } = tab;
    const result = await sweep({
      axes: { x: [0, 1, 2], y: [0, 1], r: [1, 2, 3, 4] },
      pair: ({ x, y, r }) => [ball(x, y, 0, 0, r), ball(5, 0, 0, 0, 1)],
      detector: () => true,
    });
    const svg = toSvg(outcomeMap(result, { title: "Two by two", width: 600 }));
    const contents = `import { inspectMaps } from "./src/browser/inspect.ts";
      inspectMaps(document.body, { point: (at) => (window.pointed = at), choose: (at) => (window.chosen = at) });`;
    const bundle = await build({
      stdin: { contents, resolveDir: ROOT },
      bundle: true,
      write: false,
    });
    await page.setContent(
      `<div data-map tabindex="0"><div hidden>${svg}</div><div>${svg}</div></div>`,
    );
    await page.addScriptTag({ content: bundle.outputFiles[0].text });

    await page.mouse.move(...(await tab.onMap(0.5, 0.9, 3)));
    expect(await page.evaluate("[window.pointed, window.chosen]")).toEqual([
      { panel: 3, column: 1, row: 1 },
      undefined,
    ]);
    await page.mouse.click(...(await tab.onMap(0.9, 0.1, 0)));
    for (const [key, panel, column, row] of [
      ["ArrowRight", 1, 0, 0],
      ["ArrowDown", 3, 0, 1],
      ["Shift+ArrowRight", 3, 2, 1],
    ]) {
      await page.keyboard.press(key);
      expect(await page.evaluate("chosen")).toEqual({ panel, column, row });
    }
    await page.$eval("[data-map]", (map, text) => (map.innerHTML = text), svg);
    const [cursor, [x, y]] = [
      await page.locator(".cursor").boundingBox(),
      await tab.onMap(5 / 6, 0.75, 3),
    ];
    expect(
      Math.hypot(cursor.x + cursor.width / 2 - x, cursor.y + cursor.height / 2 - y),
    ).toBeLessThan(2);
  });
});
