// Both ways to install, from outside the checkout. The tarball's other checks are in test/package.test.ts.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ensureCompilers } from "../../scripts/compilers.js";
import { root } from "../../scripts/tools.js";
import { scratch } from "../command.ts";
import { expectGlobalInstallWorks, installGlobally, npm } from "../installing.ts";

ensureCompilers();
// The other tests keep to the real clock, and a race in a window needs the fast one.
delete process.env.SNAILFAIR_REAL_TIME;
cpSync(join(root, "test/class/window/timer"), join(scratch, "timer"), { recursive: true });

function expectWindowIsMarked(run, out) {
  const [{ criteria }] = JSON.parse(
    run(`mark race --window timer --one --json --out ${out}`),
  ).students;
  expect(criteria.filter(({ verdict }) => verdict === "pass").map(({ name }) => name)).toEqual(
    expect.arrayContaining(["moves", "controls", "keys"]),
  );
}

test("a global install from a git URL works, for what is committed", async () => {
  const url = `git+${pathToFileURL(root).href.replace(/\/$/, "")}`;
  expectWindowIsMarked(await expectGlobalInstallWorks(url, "--allow-git=all"), "from-git");
});

test("a global install from the tarball marks a race in a window", () => {
  const name = npm(["pack", "--silent", "--pack-destination", scratch], { cwd: root }).trim();
  expectWindowIsMarked(installGlobally(join(scratch, name)).run, "from-tarball");
});
