import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { root } from "../../scripts/tools.js";
import { expectGlobalInstallWorks } from "../installing.ts";

test("a global install from a git URL works, for what is committed", () => {
  expectGlobalInstallWorks(`git+${pathToFileURL(root).href.replace(/\/$/, "")}`, "--allow-git=all");
});
