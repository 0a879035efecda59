import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root } from "../scripts/tools.js";

const MAIN = join(root, "dist/terminal/main.cjs");

// Extra certificates add more to Node's start than our whole program does, and hide the difference.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

const folder = mkdtempSync(join(tmpdir(), "snailfair-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function scratchFile(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function execute(program, args, stdout = "ignore", input = undefined, variables = {}) {
  const options = {
    env: { ...env, LC_ALL: "C.UTF-8", ...variables },
    input,
    stdio: [input ? "pipe" : "ignore", stdout, "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  };
  const done = spawnSync(program, args, options);
  if (done.status !== 0)
    throw new Error(`${program} ${args.join(" ")}: ${done.error ?? done.stderr}`);
  return done;
}

export function snailfair(args, stdout, variables) {
  return execute(process.execPath, [MAIN, ...args], stdout, undefined, variables);
}

/** The command's peak memory in MB, its threads included. */
export function peakMegabytes(args, input) {
  const tell = "process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))";
  const { stderr } = execute(
    process.execPath,
    ["--import", `data:text/javascript,${tell}`, MAIN, ...args],
    "ignore",
    input,
  );
  return (Number(stderr.match(/(?<=peak )\d+/g).at(-1)) * 1024) / 1e6;
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/** Each job's median time in milliseconds. They take turns, so a busy spell slows them alike. */
export function timeInTurns(rounds, ...jobs) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      job();
      times[index].push(performance.now() - start);
    });
  }
  return times.map(median);
}

export function report(what, value, unit, { atLeast, atMost }) {
  const met = value >= (atLeast ?? value) && value <= (atMost ?? value);
  const target = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  console.log(
    `${met ? "met   " : "MISSED"} ${what}: ${Number(value.toPrecision(3))} ${unit} (target: ${target})`,
  );
  if (!met) process.exitCode = 1;
}
