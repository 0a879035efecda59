// Builds the command, the library and the page into dist/. Each bundles its libraries and needs no others.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildPages } from "./build-page.js";
import {
  bundled,
  checks,
  keepConstants,
  license,
  notices,
  shared,
  takeLicences,
} from "./bundling.js";
import { languages, readCatalogues } from "./catalogues.js";
import { root, runTool } from "./tools.js";
import { unusedParts } from "./unused-parts.js";
import { wasm } from "./wasm.js";

// A test may start this build, and its NODE_ENV would make a larger one, for debugging.
process.env.NODE_ENV = "production";

const dist = join(root, "dist");
const catalogues = readCatalogues();
const plugins = [wasm, unusedParts, languages(catalogues)];

/** Small modules that several games use. Each would be a file of its own, and every file takes time. */
const PLAYING = [
  "games/dice/dialogue.ts",
  "games/race/course.ts",
  "games/race/referee.ts",
  "games/race/rules.ts",
  "games/snails/race.ts",
  "input/dialogue.ts",
  "input/menu.ts",
  "terminal/chosen-rules.ts",
  "terminal/playing/converse.ts",
  "terminal/flags.ts",
  "terminal/progress.ts",
  "wording/pace.ts",
];
const playingTogether = {
  includeDependenciesRecursively: false,
  groups: [{ name: "playing", test: (id) => PLAYING.some((path) => id.endsWith(`/src/${path}`)) }],
};

/** CommonJS in several files: Node starts it sooner than modules, and loads only what is used. */
async function buildCommand(entry, codeSplitting) {
  await build({
    ...shared,
    plugins,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      license,
      minify: true,
      target: "node20",
      outDir: join(dist, "terminal"),
      emptyOutDir: false,
      rolldownOptions: {
        checks,
        input: { [entry]: `src/terminal/${entry}.ts` },
        output: {
          ...keepConstants,
          codeSplitting,
          format: "cjs",
          entryFileNames: "[name].cjs",
          chunkFileNames: "[name].cjs",
          banner: (chunk) => (chunk.name === "main" ? "#!/usr/bin/env node" : ""),
        },
      },
    },
  });
  takeLicences(join(dist, "terminal"));
}

/** A file for each language, so that the command reads only the one that is asked for. */
function writeCatalogues() {
  const folder = join(dist, "terminal", "catalogues");
  mkdirSync(folder);
  for (const [code, catalogue] of Object.entries(catalogues))
    writeFileSync(join(folder, `${code}.json`), JSON.stringify(catalogue));
}

/** One module that runs in Node and in a browser, and its types. */
async function buildLibrary() {
  const lib = { entry: "src/index.ts", formats: ["es"], fileName: "index" };
  await build({
    ...shared,
    plugins,
    build: {
      lib,
      license,
      outDir: dist,
      emptyOutDir: false,
      minify: false,
      rolldownOptions: { checks, output: keepConstants },
    },
  });
  takeLicences(dist);
  runTool("typescript", "tsc", ["-p", "scripts/tsconfig.types.json"]);
}

rmSync(dist, { recursive: true, force: true });
// Built apart, or what the two share would be one more file to load at every start.
await buildCommand("main", playingTogether);
await buildCommand("worker");
writeCatalogues();
await buildLibrary();
await buildPages(dist, catalogues);
writeFileSync(join(dist, "NOTICES.txt"), notices(bundled));
