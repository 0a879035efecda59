// Imports run downward only. docs/architecture.md draws the layers.
import { readFileSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, root } from "../scripts/tools.js";

const ROWS = [
  ["terminal", "web", "index.ts"],
  ["wording"],
  ["marking"],
  ["check"],
  ["lab"],
  ["odds", "formats"],
  ["games"],
  ["chance", "input", "kernel"],
  ["language", "lists.ts"],
];
const rowOf = (path) => ROWS.findIndex((row) => row.includes(path.split("/")[0]));

/** Front ends do not import each other, and nor do games, or the readers of rules and of results. */
function islandOf(path) {
  return rowOf(path) === 0
    ? path.split("/")[0]
    : /^(games\/\w+|formats\/(rule-tables|results))\//.exec(path)?.[0];
}

function faultsIn(path, code) {
  if (rowOf(path) < 0) return [`${path} is in no layer`];
  const targets = [...code.matchAll(/(?:from|import)\s*\(?"(\.[^"]+\.tsx?)[^"]*"/g)].map(
    ([, target]) => {
      return posix.join(posix.dirname(path), target);
    },
  );
  const sideways = (to) =>
    rowOf(to) === rowOf(path) && islandOf(to) && islandOf(path) && islandOf(to) !== islandOf(path);
  const faults = targets.filter((to) => rowOf(to) < rowOf(path) || sideways(to));
  const impure = rowOf(path) > 0 ? (code.match(/Math\.random|\bDate[.(]/g) ?? []) : [];
  return [...faults, ...impure].map((fault) => `${path} uses ${fault}`);
}

test("the source keeps to its layers", () => {
  const source = join(root, "src");
  const files = filesUnder(source).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  expect(files.length).toBeGreaterThan(40);
  const faults = files.flatMap((file) => {
    return faultsIn(relative(source, file).replaceAll("\\", "/"), readFileSync(file, "utf8"));
  });
  expect(faults).toEqual([]);
});

test.each([
  ["games/race/race.ts", 'import { a } from "../../wording/pace.ts";'],
  ["games/race/race.ts", 'import { a } from "../snails/race.ts";'],
  ["formats/rule-tables/read.ts", 'import { a } from "../results/read.ts";'],
  ["web/app.tsx", 'await import("../terminal/main.ts");'],
  ["lab/trials.ts", "Math.random()"],
  ["wording/pace.ts", "Date.now()"],
  ["elsewhere/new.ts", ""],
])("the check catches %s with: %s", (path, code) => {
  expect(faultsIn(path, code)).toHaveLength(1);
});
