import { dirname, join, relative, resolve } from "node:path";
import { type Plugin, defineConfig } from "vitest/config";

const [SOURCE, BUILT] = ["src", ".test-build"].map((name) => join(import.meta.dirname, name));
const SLOW = "test/**/*.slow.test.ts";
const ENTRIES: Record<string, string> = {
  sweptlab: "index.ts",
  "sweptlab/lab": "lab.ts",
  "sweptlab/shapes": "shapes.ts",
  "sweptlab/spheres": "spheres.ts",
};

/** Tests import src/, and get what test/support/build.ts made of it, which Node runs at full speed. */
const built: Plugin = {
  name: "built",
  enforce: "pre",
  resolveId(name, importer = "") {
    if (importer.startsWith(SOURCE) || importer.endsWith("/support/build.ts")) return undefined;
    const path = ENTRIES[name] ?? relative(SOURCE, resolve(dirname(importer), name));
    return path.startsWith("..") ? undefined : join(BUILT, path.replace(/\.ts$/, ".js"));
  },
};

// No test uses the network, and with this set every Node process starts by reading all certificates.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig(({ mode }) => ({
  plugins: [built],
  server: { watch: { ignored: [`${BUILT}/**`] } },
  test: {
    // `npm run test:slow` has the browsers, VS Code, the packages and the tests that start many processes.
    include: [mode === "slow" ? SLOW : "test/**/*.test.ts"],
    exclude: mode === "slow" ? [] : [SLOW],
    globalSetup: "test/support/build.ts",
    forceRerunTriggers: [`${SOURCE}/**`],
    server: { deps: { external: [/\.test-build/] } },
    // Files share their worker's modules, so that jsdom loads, and the audit warms up, only once.
    isolate: false,
    restoreMocks: true,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: "100%",
  },
}));
