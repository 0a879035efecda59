// A student's first tries at `check` are told what to type instead.
import { expect, test } from "vitest";
import { refusal } from "./command.ts";

test.each([
  ["check snails output.txt", 'check snails --run "java SnailRaces"'],
  ["check snails --run java Snails", 'check snails --run "java SnailRaces"'],
  ["check words output.txt", "check words --card"],
  ["check Lab5.java", 'snailfair check race --run "java Race"'],
  ["check output.txt", "snailfair check race output.txt"],
  ["check --run ./race", "Name the exercise first: snails, race,"],
  ["check rac", "Did you mean race?"],
])("%s", (args, advice) => {
  expect(refusal(args)).toContain(advice);
});
