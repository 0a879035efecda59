// Programs that are awkward to build or to run, and must still get the mark that they deserve.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/tools.js";
import { scratch } from "../command.ts";
import { failsOf, folderOf, mark } from "./marking.ts";

/** `tick` and `end` are more lines, for each tick and for the end. */
const python = ({
  tick = "pass",
  end = 'print("A tie." if t == h else "Tortoise wins." if t > h else "Hare wins.")',
}) => `import random, threading
t = h = 1
while t < 70 and h < 70:
    t = min(70, max(1, t + random.choice([3, 3, 3, 3, 3, -6, -6, 1, 1, 1])))
    h = min(70, max(1, h + random.choice([0, 0, 9, 9, -12, 1, 1, 1, -2, -2])))
    print("Tortoise:", t, "Hare:", h)
    ${tick}
${end}
`;

const c = (top, main, first = "") => `${top}
#include <stdlib.h>
#include <time.h>
${main} {
  int t = 1, h = 1;
  srand(time(0));
  ${first}
  while (t < 70 && h < 70) {
    int a = rand() % 10, b = rand() % 10;
    t += a < 5 ? 3 : a < 7 ? -6 : 1;
    h += b < 2 ? 0 : b < 4 ? 9 : b < 5 ? -12 : b < 8 ? 1 : -2;
    if (t < 1) t = 1;
    if (h < 1) h = 1;
    printf("T %d H %d\\n", t, h);
  }
  puts(t >= 70 ? "Tortoise wins" : "Hare wins");
}
`;

const java = (body) => `public class Race { public static void main(String[] a) { ${body} } }`;

async function rowsFor(name, files, ...flags) {
  const rows = await mark([
    "race",
    folderOf(name, files),
    "--rules",
    "sprint",
    "--out",
    `${name}-marks`,
    ...flags,
  ]);
  return Object.fromEntries(rows.map((row) => [row.student, row]));
}

const look = (words) => ({ status: "look", score: null, summary: expect.stringMatching(words) });

test("ordinary work from Visual Studio builds, and what we lack is named", async () => {
  const rows = await rowsFor(
    "windows",
    {
      "project/Race.cpp": c('#include "pch.h"', "int _tmain(int argc, _TCHAR* argv[])"),
      "old/race.cpp": c('#include <Stdio.h>\n#include "inc\\course.H"', "void main()"),
      "old/Inc/Course.h": "",
      "safe/race.c": c(
        "#include <stdio.h>",
        "int main()",
        'char name[9]; int n = 0; scanf_s("%8s %d", name, 9, &n); if (n != 7) return 1;',
      ),
      "keys/race.cpp": c("#include <windows.h>", "int main()", "GetAsyncKeyState(0);"),
      "typo/race.c": c("#include <stdio.h>", "int main()", "move_hare();"),
      "console/Race.java": java("System.console().readLine();"),
      "newer/Race.java": 'void main() { IO.println("Go"); }',
      "window/Race.java": java(
        "javax.swing.SwingUtilities.invokeLater(() -> new javax.swing.JFrame());",
      ),
    },
    ...["--runs", "40", "--input", join(folderOf("answers", { "in.txt": "Ann 7\n" }), "in.txt")],
  );
  expect(rows).toMatchObject({
    project: { score: 20 },
    old: { score: 20 },
    safe: { score: 20 },
    keys: look(/race.cpp: .*GetAsyncKeyState/),
    typo: { status: "no build", summary: expect.stringContaining("move_hare") },
    console: look(/Race.java: .*System.console/),
    window: look(/Race.java: It opens a window/),
    newer: { status: "look", score: null },
  });
});

test("a timed wait is tried on the real clock, and a program that runs on is told so", async () => {
  const rows = await rowsFor(
    "clocks",
    {
      "waits.py": python({ tick: "threading.Event().wait(0.01)" }),
      "stays.py": `${python({})}while True: __import__("time").sleep(0)`,
    },
    "--timeout",
    "5",
  );
  expect(rows.waits).toMatchObject({ status: "marked", score: 20 });
  expect([rows.stays.status, failsOf(rows.stays)]).toEqual(["never ends", ["finish"]]);
});

test("a quick program is run until it has tied", async () => {
  const end = [
    "t >= 70: print('Tortoise wins.')",
    "h >= 70: print('Hare wins.')",
    "t == h: print('A tie.')",
  ]
    .map((line) => `if ${line}`)
    .join("\n");
  // Each run takes the next seed, so that nothing is left to luck.
  const seeded = `import os, random
run = 0
while True:
    try: os.mkdir(f"${folderOf("seeds", { ".keep": "" })}/{run}"); break
    except FileExistsError: run += 1
random.seed(run + 100)
`;
  const { three } = await rowsFor("ties", { "three.py": seeded + python({ end }) }, "--unconfined");
  expect([three.score, three.summary]).toEqual([17, expect.stringContaining("At a tie")]);
  expect(readdirSync(join(scratch, "seeds")).length).toBeGreaterThan(50);
});

test("a full disk is called that, and the earlier marks stay", async () => {
  const files = { "ann.py": python({}), "bo.py": "" };
  await rowsFor("disk", files, "--runs", "3");
  // A small disk of the test's own, which is gone when the command ends.
  const script = `cp -r disk-marks/. small; cat /dev/zero > small/.DS_Store; truncate -s -20000 small/.DS_Store
    "$@" mark race disk --out small --unconfined --runs 30; echo "exit $?"; rm small/.DS_Store; diff -r -x '.snailfair-marks' -x bo -x marks.csv disk-marks small && echo same`;
  const words = [
    "--dev-bind",
    "/",
    "/",
    "--size",
    "400000",
    "--tmpfs",
    folderOf("small", { ".keep": "" }),
  ];
  const command = [
    "sh",
    "-c",
    `exec 2>&1; ${script}`,
    "sh",
    process.execPath,
    join(root, "dist/terminal/main.cjs"),
  ];
  const said = execFileSync("bwrap", [...words, ...command], { cwd: scratch, encoding: "utf8" });
  expect(said).toMatch(/The disk is full.*exit 2\nsame/s);
});

test("the example for Gradescope does not run programs as root, and fails one that does not build", () => {
  const example = readFileSync(join(root, "examples/gradescope/run_autograder"), "utf8");
  // Only root can choose the user. Anyone else is not root already.
  const script =
    process.getuid() === 0
      ? example.replace("--user student", "--user nobody")
      : example.replace("--user student", "");
  const bin = folderOf("bin", {
    snailfair: `#!/bin/sh\nexec "${process.execPath}" "${join(root, "dist/terminal/main.cjs")}" "$@"\n`,
  });
  execFileSync("chmod", ["+x", join(bin, "snailfair")]);
  const resultsOf = (name, source) => {
    const AUTOGRADER = folderOf(name, { "submission/a.c": source, "results/.keep": "" });
    execFileSync("bash", ["-c", script], {
      env: { ...process.env, AUTOGRADER, PATH: `${bin}:${process.env.PATH}` },
      stdio: "pipe",
    });
    return JSON.parse(readFileSync(join(AUTOGRADER, "results/results.json"), "utf8"));
  };
  expect(
    resultsOf("who", 'int main() { dprintf(2, "user %d", getuid()); return 1; }').output,
  ).toMatch(/user [1-9]/);
  expect(resultsOf("broken", "int main() { oops }").tests.map(({ status }) => status)).toEqual(
    Array(7).fill("failed"),
  );
});
