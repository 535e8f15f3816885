/** The source of a small notebook. `more` is a last cell, which starts at line 16. */
export const notebookWith = (more = "", detector = "lab.endOfFrame") => `// %% [markdown]
// # A <b>question</b>?

// %%
import * as lab from "sweptlab/lab";
const nb = lab.notebook(import.meta.url, { radius: 5, loud: false });

// %% The sweep
const result = await lab.sweep({
  axes: { vx: [0, 10, 40], vy: [0, 1] },
  pair: ({ vx, vy }) => [lab.ball({ vx, vy, r: nb.params.radius }), lab.ball({ x: 15, r: 5 })],
  detector: ${detector},
});
nb.show(nb.pin("cells", result));
// %% The rest
${more}
`;

export const MAP = `nb.show(lab.outcomeMap(result, { title: "A map" }), "map");`;
