// Builds the command, the library and the page into dist/. Each bundles its libraries and needs no others.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildPage } from "./build-page.js";
import { bundled, keepConstants, license, notices, shared, takeLicences } from "./bundling.js";
import { languages, readCatalogues } from "./catalogues.js";
import { root, runTool } from "./tools.js";
import { wasm } from "./wasm.js";

const dist = join(root, "dist");
const catalogues = readCatalogues();
const plugins = [wasm, languages(catalogues)];

/** CommonJS in several files: Node starts it sooner than modules, and loads only what is used. */
async function buildCommand(entry) {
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
        input: { [entry]: `src/terminal/${entry}.ts` },
        output: {
          ...keepConstants,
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
      rolldownOptions: { output: keepConstants },
    },
  });
  takeLicences(dist);
  runTool("typescript", "tsc", ["-p", "scripts/tsconfig.types.json"]);
}

rmSync(dist, { recursive: true, force: true });
// Built apart, or what the two share would be one more file to load at every start.
await buildCommand("main");
await buildCommand("worker");
await buildLibrary();
await buildPage(dist, catalogues);
writeFileSync(join(dist, "NOTICES.txt"), notices(bundled));
