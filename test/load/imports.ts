// Ways of importing that a game's code uses.

export const PACKAGES = {
  "node_modules/computed/index.js": "Object.assign(exports, { seven: 7 });",
  "node_modules/compiled/index.js": "exports.__esModule = true; exports.default = exports.n = 7;",
  "node_modules/modern/package.json": '{ "type": "module", "exports": { "import": "./i.js" } }',
  "node_modules/modern/i.js": "export let n = 0; export const raise = () => (n = 7);",
};

/** Each file exports `found`, which should be 7. A bundler would take these in any folder. */
export const ANYWHERE = {
  "named.ts": 'import { seven } from "computed";\nexport const found: number = seven;',
  "named.js": 'export { seven as found } from "computed";',
  "whole.ts": `import main, * as all from "computed";
    export const found: number = main && { ...all }.seven;`,
  "waits.ts": 'import { seven } from "computed";\nexport const found: number = await seven;',
  "live.ts": 'import * as all from "modern";\nall.raise();\nexport const found: number = all.n;',
  "own.ts": `import { collides } from "sweptlab";
    import { seven } from "computed";
    export const found: number = collides && seven;`,
  "once.ts": `import "computed";
    import { token } from "./token";
    export const found: number = token === globalThis.token && 7;`,
  "lines.ts": `import * as all
      from "computed";
    export const found: number = /lines.ts:3:/.test(new Error().stack) && all.seven;`,
  "text.js": 'export const found = `\nimport * as all from "computed";`.indexOf("*") - 1;',
  "declares.ts": `import { createRequire } from "node:module";
    const require = createRequire(import.meta.url);
    export const found: number = require("computed").seven;`,
  "vite.ts": `import "./style.css";
    import url from "./ball.png?url";
    const { MODE } = import.meta.env;
    export const found: number = MODE ?? import.meta.env.DEV ?? url.length + "import.meta.env".indexOf("m", 2);`,
  "falls-back.ts": "export const found: number = (import.meta.env ?? { N: 7 }).N;",
  "fills-in.ts": "import.meta.env ??= { N: 7 };\nexport const { N: found } = import.meta.env;",
  "resolves.ts": `import { seven } from "computed";
    const urls = ["computed", "./ball.png"].map((each) => import.meta.resolve(each));
    export const found: number = urls.every((url) => url.startsWith("file:")) && seven;`,
  "as-node.ts":
    'import all from "compiled";\nexport const found: number = import.meta.url && all.n;',
};
export const IN_COMMONJS = {
  "requires.ts": 'export const found: number = require("computed").seven;',
  "not-main.ts": "export const found: number = require.main !== module && __dirname && 7;",
  "default.ts": 'import seven from "compiled";\nexport const found: number = seven;',
  "mixed.ts": 'import { seven } from "computed";\nmodule.exports = { found: seven as number };',
};

export const BESIDE = {
  "style.css": "a {}",
  "ball.png": "",
  "token.ts": "export const token: object = (globalThis.token = {});",
};
