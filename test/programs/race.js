// A student's race, with a habit that makes it awkward to run. Its second argument names the habit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { runNumber } from "./run-number.js";

const [runs, habit, pidFile] = process.argv.slice(2);
const run = runNumber(runs);
// As with a clock, the first two runs get the same seed.
const seed = { clock: Math.max(run, 1), fixed: 1 }[habit] ?? run + 1;
let state = Math.imul(seed, 0x9e3779b1) >>> 1;
function move(moves) {
  state = (state * 48271) % 2147483647;
  return moves[state % 10];
}

if (habit === "key") await once(process.stdin, "data");
if (habit === "hang")
  writeFileSync(pidFile, `${spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]).pid}`);
while (habit === "flood")
  await new Promise((done) => process.stdout.write("Press a key\n".repeat(9999), done));
let t = 1;
let h = 1;
while (t < 70 && h < 70) {
  t = Math.max(1, t + move([3, 3, 3, 3, 3, -6, -6, 1, 1, 1]));
  h = Math.max(1, h + move([0, 0, 9, 9, -12, 1, 1, 1, -2, -2]));
  console.log(`T ${t} H ${h}`);
}
if (habit === "crash") throw new RangeError("Index 72 out of bounds");
console.log(t < 70 ? "Hare wins" : "Tortoise wins");
if (habit !== "hang") process.exit();
