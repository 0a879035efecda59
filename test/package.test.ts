// The packed package, outside the checkout.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { root, toolPath } from "../scripts/tools.js";
import { scratch } from "./command.ts";
import { execute, expectGlobalInstallWorks, npm } from "./installing.ts";
import { open } from "./page.ts";

const project = join(scratch, "project");
let tarball = "";

beforeAll(() => {
  const name = npm(["pack", "--silent", "--pack-destination", scratch], { cwd: root }).trim();
  tarball = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  npm(["install", "--no-audit", tarball], { cwd: project });
});

const installed = (file) => readFileSync(join(project, "node_modules/snailfair", file), "utf8");

test("a global install from the tarball works", async () => {
  await expectGlobalInstallWorks(tarball);
});

test("the library has its types in a strict project", () => {
  writeFileSync(
    join(project, "use.ts"),
    `import { odds, play, preset, readRules, type Rules, simulate, Words } from "snailfair";
    const tie: number = odds(preset("sprint")).tie;
    const fraction: string | null | undefined = odds(preset("classic")).racers[0]?.fraction;
    const median: number = odds({ game: "dice", targets: [1, 2], ordered: false }).medianTurns;
    const winners: string[] = play(preset("sprint"), { seed: "a" }).winners;
    const table = readRules("");
    const rules: Rules = table.ok ? table.rules : preset("mountains");
    const count: number = simulate(rules, { seed: "a" }).trials + new Words().statistics().count;
    // @ts-expect-error A seed is required.
    play(rules, {});
    // @ts-expect-error Snails cannot tie.
    odds(preset("classic")).tie;`,
  );
  const flags = [
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--skipLibCheck",
    "false",
    "use.ts",
  ];
  expect(
    execute(process.execPath, [toolPath("typescript", "tsc"), ...flags], { cwd: project }),
  ).toBe("");
});

test("importing the library leaves no trace", () => {
  const script = `const keys = () => Reflect.ownKeys(globalThis).length; const before = keys();
    await import("snailfair"); console.log(String(keys() - before))`;
  expect(
    execute(process.execPath, ["--input-type=module", "-e", script], { cwd: project }).trim(),
  ).toBe("0");
});

test("the library runs in a browser", async () => {
  const page = await open("", { address: "about:blank" });
  const script = `import(URL.createObjectURL(new Blob([${JSON.stringify(installed("dist/index.js"))}], { type: "text/javascript" })))
    .then(({ play, odds, preset, readRules }) => [
      play(preset("sprint"), { seed: "demo" }).turns,
      odds(readRules(new TextEncoder().encode("snail,weight,steps\\nA,1,2\\nB,2,2")).rules).racers[0].fraction,
    ])`;
  expect(await page.evaluate(script)).toEqual([69, "7/27"]);
});

test("bundled libraries' licences ship with the package, and inside the page", () => {
  const named = (file) => installed(file).match(/(?<===== )\S+(?= \d)/g);
  const inPage = [
    "preact",
    "@preact/signals",
    "birpc",
    "papaparse",
    "fraction.js",
    "unicode-segmenter",
  ];
  expect(named("dist/snailfair.html")).toEqual(expect.arrayContaining(inPage));
  expect(named("dist/NOTICES.txt")).toEqual(
    expect.arrayContaining([...inPage, "commander", "open", "picocolors"]),
  );
});
