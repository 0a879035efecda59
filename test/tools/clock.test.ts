// `check --run` on libfaketime's clock.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/tools.js";
import { scratch, scratchFile, snailfair } from "../command.ts";

const SLEEPER = join(root, "test/class/race/s15/race.py");

/** Each process notes its id, by which libfaketime names its files. Those of other commands are not ours to count. */
function check(name, command, flags) {
  const line = `echo $$ >> ${name}; sh -c 'echo $$ >> ${name}; exec ${command}'; true`;
  scratchFile(name, "");
  const { out } = snailfair(["check", "race", "--rules", "sprint", "--run", line, ...flags]);
  const pids = readFileSync(join(scratch, name), "utf8").trim().split("\n");
  expect(pids.length).toBeGreaterThan(1);
  const left = readdirSync("/dev/shm").filter((file) => pids.includes(file.split("_").at(-1)));
  return { out, left };
}

test("a program that sleeps a second a tick ends its races, and leaves nothing in /dev/shm", () => {
  // In real time, hardly a race would be over within the timeout.
  const { out, left } = check("sleeper", `python3 -B ${SLEEPER}`, ["--timeout", "15", "--json"]);
  const [{ criteria, notes }] = JSON.parse(out).programs;
  expect(criteria).toContainEqual(expect.objectContaining({ name: "finish", verdict: "pass" }));
  expect(notes.join(" ")).not.toContain("still going");
  expect(left).toEqual([]);
});

test("a program that is stopped leaves nothing in /dev/shm", () => {
  const { out, left } = check("endless", "sleep 30000", ["--timeout", "1", "--runs", "2"]);
  expect(out).toContain("still going");
  expect(left).toEqual([]);
});
