// A Vite plugin, for the build and the tests: importing "x.as.ts?wasm" gives it compiled, as bytes.
import { readFileSync } from "node:fs";

const compiled = new Map();

async function compile(path) {
  const { compileString } = await import("assemblyscript/asc");
  const options = { optimizeLevel: 3, runtime: "stub", enable: ["simd"], use: "abort=" };
  const { error, stderr, binary } = await compileString(readFileSync(path, "utf8"), options);
  if (error) throw new Error(stderr.toString());
  return `export default [${binary}];`;
}

export const wasm = {
  name: "wasm",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".as.ts?wasm")) return;
    if (!compiled.has(id)) compiled.set(id, compile(id.slice(0, -"?wasm".length)));
    return compiled.get(id);
  },
};
