import { join } from "node:path";
import { createFile } from "../files/files.ts";
import { portableName } from "../text/portable-name.ts";
import { OWN_FOLDER } from "../load/find-notebooks.ts";

const STARTER = `// %% [markdown]
// # Where does my detector go wrong?
//
// Ball a starts at the origin, and ball b rests to its right. The sweep tries every velocity of a.

// %%
import type { Ball } from "sweptlab";
import { ball, figure, linear, notebook, outcomeMap, sweep } from "sweptlab/lab";

const nb = notebook(import.meta.url, { radius: 5, distance: 25 });
const { radius, distance } = nb.params;

// %% The detector
// Put yours here. This one moves both balls, then looks for an overlap.
function detector(a: Ball, b: Ball): boolean {
  return Math.hypot(b.x + b.vx - a.x - a.vx, b.y + b.vy - a.y - a.vy) <= a.r + b.r;
}

// %% Every velocity
const result = await sweep({
  axes: { vx: linear(-60, 60, 200), vy: linear(-60, 60, 200) },
  pair: ({ vx, vy }) => [ball({ vx, vy, r: radius }), ball({ x: distance, r: radius })],
  detector,
});
nb.pin("velocities", result);

const { hit, missed, phantom } = result.tally;
nb.show(
  outcomeMap(result, {
    title: \`The detector misses \${figure(missed)} of \${figure(hit + missed)} hits\`,
    subtitle: \`Radii \${radius}; b rests at (\${distance}, 0).\`,
    labels: { vx: "vx of a (units a step)", vy: "vy of a (units a step)" },
  }),
);
nb.finding(\`It misses \${figure(missed)} hits, and invents \${figure(phantom)}.\`);
`;

export default function create(word: string): number {
  const name = word.replace(/\.ts$/, "");
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u.test(name)) {
    throw new Error(`"${word}" cannot name a notebook. Use up to 64 letters, digits, - and _.`);
  }
  if (portableName(name) !== name) {
    throw new Error(
      `"${name}" cannot name a file on Windows, where it is a device. Choose another name.`,
    );
  }
  const path = join(OWN_FOLDER, `${name}.ts`);
  createFile(path, STARTER);
  console.log(`Wrote ${path}. Run it with: sweptlab run ${path}`);
  return 0;
}
