// Builds the page: one file, with every language in it.
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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

/** The page leaves out what only the command says. */
function pageMessages() {
  const isInPage = (file) => !/^src\/(terminal|marking)\//.test(file);
  return [...extract()].filter(([, { files }]) => files.some(isInPage)).map(([key]) => key);
}

export async function buildPage(dist, catalogues) {
  await build({
    ...shared,
    root: join(root, "src/web"),
    plugins: [wasm, languages(catalogues, pageMessages()), viteSingleFile()],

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
