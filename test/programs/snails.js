// Runs the miniature Snail Races of students.js as a program. Its second argument names a fault to put in.
import { createInterface } from "node:readline";
import { dieOf, snailRaces } from "../students.js";
import { runNumber } from "./run-number.js";

const [runs, fault] = process.argv.slice(2);
const game = snailRaces(fault, dieOf(runNumber(runs)), (text) => process.stdout.write(text));
game.next();
for await (const line of createInterface({ input: process.stdin }))
  if (game.next(line).done) process.exit();
