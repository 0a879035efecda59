// Runs the miniature Snail Races of students.js as a program. Its argument names a fault to put in.
import { createInterface } from "node:readline";
import { dieOf, snailRaces } from "../students.js";

const game = snailRaces(process.argv[2], dieOf(process.pid), (text) => process.stdout.write(text));
game.next();
for await (const line of createInterface({ input: process.stdin }))
  if (game.next(line).done) process.exit();
