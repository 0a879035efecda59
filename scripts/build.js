// Builds the command, the library and the page into dist/. Each bundles its libraries and needs no others.

import { createHash } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { languages } from "./catalogues.js";
import { root, runTool } from "./tools.js";
import { wasm } from "./wasm.js";

const dist = join(root, "dist");
const shared = { configFile: false, logLevel: "warn", root, plugins: [wasm, languages()] };
// Vite would turn each top-level `const` into `var`, which slows the simulation's inner loop.
const keepConstants = { topLevelVar: false };

/** Vite lists the licences of what it bundles. The four lists become one. */
const LICENCES = "licences.json";
const license = { fileName: LICENCES };
const bundled = [];

function takeLicences(folder) {
  const libraries = JSON.parse(readFileSync(join(folder, LICENCES), "utf8"));
  rmSync(join(folder, LICENCES));
  bundled.push(...libraries);
  return libraries;
}

function notices(libraries) {
  const texts = libraries.map(({ name, version, text }) => {
    if (!text) throw new Error(`${name} has no licence file to pass on.`);
    return `==== ${name} ${version} ====\n\n${text}\n`;
  });
  return [readFileSync(join(root, "LICENSE"), "utf8"), ...new Set(texts)].join("\n");
}

/** CommonJS in several files: Node starts it sooner than modules, and loads only what is used. */
async function buildCommand(entry) {
  await build({
    ...shared,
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

/** The oldest that the page is for. Schools keep their devices a long time. */
const BROWSERS = ["safari15.4", "ios15.4", "chrome100", "firefox100"];

async function buildPage() {
  await build({
    ...shared,
    root: join(root, "src/web"),
    plugins: [wasm, languages(), viteSingleFile()],

    oxc: { jsx: { importSource: "preact" } },
    build: {
      target: BROWSERS,
      outDir: dist,
      emptyOutDir: false,
      modulePreload: false,
      cssCodeSplit: false,
      license,
      // A plain script, since a page in a file may not start a worker from a module.
      rolldownOptions: {
        transform: { define: { "import.meta": "{}" } },
        output: { ...keepConstants, format: "iife" },
      },
    },
  });
  const file = join(dist, "snailfair.html");
  renameSync(join(dist, "index.html"), file);
  // The page travels alone, so it carries its own notices.
  const comment = `<!--\n${notices(takeLicences(dist)).replaceAll("--", "- ")}\n-->\n</head>`;
  writeFileSync(
    file,
    withSecurityPolicy(readFileSync(file, "utf8")).replace("</head>", () => comment),
  );
}

/** Allows the page's own script and style, by their hashes, and no request of any kind. */
function withSecurityPolicy(html) {
  const hashOf = (tag) => {
    const [, content] = html.match(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`));
    return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
  };
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf("script")} 'wasm-unsafe-eval'`,
    `style-src ${hashOf("style")}`,
    "worker-src blob:",
    // Safari 15.4 knows only this older name for it, which would allow frames as well.
    "child-src blob:",
    "frame-src 'none'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html.replace("POLICY", policy.join("; "));
}

rmSync(dist, { recursive: true, force: true });
// Built apart, or what the two share would be one more file to load at every start.
await buildCommand("main");
await buildCommand("worker");
await buildLibrary();
await buildPage();
writeFileSync(join(dist, "NOTICES.txt"), notices(bundled));
