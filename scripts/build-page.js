// Builds the fair's page and the review's. Each is one file, with every language in it.
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { checks, keepConstants, license, notices, shared, takeLicences } from "./bundling.js";
import { languages } from "./catalogues.js";
import { extract } from "./extract.js";
import { root } from "./tools.js";
import { wasm } from "./wasm.js";

/** The oldest that the page is for. Schools keep their devices a long time. */
const BROWSERS = ["safari15.4", "ios15.4", "chrome100", "firefox100"];

/** A browser has decoders of its own, which this entry of the library uses. */
const LIGHTER = { "@exodus/bytes/encoding-lite.js": "@exodus/bytes/encoding-browser.js" };

/** The fair's page leaves out what only the command and the review say, as for exercises that must be run. */
function fairMessages() {
  const isInPage = (file) =>
    !/^src\/(terminal\/|marking\/|web\/review\/|wording\/marks|check\/(window|amusements)\/)/.test(
      file,
    );
  return [...extract()].filter(([, { files }]) => files.some(isInPage)).map(([key]) => key);
}

export async function buildPages(dist, catalogues) {
  await buildPage("src/web", join(dist, "snailfair.html"), languages(catalogues, fairMessages()), [
    "worker-src blob:",
    // Safari 15.4 knows only this older name for it, which would allow frames as well.
    "child-src blob:",
    "img-src data:",
  ]);
  await buildPage("src/web/review", join(dist, "review.html"), languages(catalogues), [
    "connect-src 'self'",
    "img-src 'self' data:",
  ]);
}

/** `allowed` is what this page may load, beyond its own script and style. */
async function buildPage(folder, file, languagePlugin, allowed) {
  const dist = dirname(file);
  await build({
    ...shared,
    root: join(root, folder),
    plugins: [wasm, languagePlugin, viteSingleFile()],
    resolve: { alias: LIGHTER },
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
        checks,
        transform: { define: { "import.meta": "{}" } },
        output: { ...keepConstants, format: "iife" },
      },
    },
  });
  renameSync(join(dist, "index.html"), file);
  // The page travels alone, so it carries its own notices.
  const comment = `<!--\n${notices(takeLicences(dist)).replaceAll("--", "- ")}\n-->\n</head>`;
  writeFileSync(
    file,
    withSecurityPolicy(readFileSync(file, "utf8"), allowed).replace("</head>", () => comment),
  );
}

/** Allows the page's own script and style, by their hashes, and nothing that is not `allowed`. */
function withSecurityPolicy(html, allowed) {
  const hashOf = (tag) => {
    const [, content] = html.match(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`));
    return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
  };
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf("script")} 'wasm-unsafe-eval'`,
    `style-src ${hashOf("style")}`,
    ...allowed,
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html.replace("POLICY", policy.join("; "));
}
