// A student's race, with a habit that makes it awkward to run. Its second argument names the habit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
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

const print = habit === "stderr" ? console.error : console.log;
if (habit === "key") await once(process.stdin, "data");
if (habit === "hang" || habit === "detach") {
  const options = habit === "detach" ? { detached: true, stdio: "ignore" } : {};
  writeFileSync(
    pidFile,
    `${spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], options).pid}`,
  );
}
while (habit === "flood")
  await new Promise((done) => process.stdout.write("Press a key\n".repeat(9999), done));
function race() {
  let t = 1;
  let h = 1;
  while (t < 70 && h < 70) {
    t = Math.max(1, t + move([3, 3, 3, 3, 3, -6, -6, 1, 1, 1]));
    h = Math.max(1, h + move([0, 0, 9, 9, -12, 1, 1, 1, -2, -2]));
    print(`T ${t} H ${h}`);
    if (Math.max(t, h) < 40 || Math.max(t, h) >= 70) continue;
    if (habit === "crash") throw new RangeError("Index 72 out of bounds");
    if (habit === "silent-crash") process.exit(1);
  }
  print(t < 70 ? "Hare wins" : "Tortoise wins");
}
// A few runs of a right program must show enough races to pass.
const races = ["thanks", "any-key", "again", "stderr"].includes(habit) ? 9 : 1;
for (let done = 0; done < races; done++) race();
if (habit === "thanks") {
  console.error("Thanks for playing");
  process.exit(1);
}
if (habit === "any-key") {
  print("Press any key to close");
  // This throws, since its input is a pipe.
  process.stdin.setRawMode(true);
}
if (habit === "again") {
  print("Play again? (y/n)");
  for await (const line of createInterface(process.stdin)) {
    if (line === "n") break;
    print("Play again? (y/n)");
  }
}
if (habit !== "hang") process.exit();
