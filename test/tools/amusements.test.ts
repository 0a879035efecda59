// The three amusements in Java, which reads its input in several ways.
import { expect, test } from "vitest";
import { javaMenu } from "../menu-programs.ts";
import { failsOf, folderOf, mark } from "./marking.ts";

test("any use of Scanner that works for a person is marked right, and one that does not fails", async () => {
  const path = folderOf("toys", {
    "a-one-scanner/Lab5.java": javaMenu(),
    "b-many-scanners/Lab5.java": javaMenu({
      scanner: "new Scanner(System.in)",
      word: "in().nextLine()",
    }),
    "c-whole-lines/Lab5.java": javaMenu({
      number: "Integer.parseInt(in().nextLine())",
      word: "in().nextLine()",
    }),
    "d-line-left-over/Lab5.java": javaMenu({ word: "in().nextLine()" }),
    "e-closes-it/Lab5.java": javaMenu({ after: "IN.close();" }),
  });
  const points = "classes=0,comments=0,readme=0";
  const students = await mark(["amusements", path, "--out", "marks", "--points", points]);
  // Out of 15 + 15 + 20 + 20, with no extra credit.
  expect(students.map((each) => [each.score, failsOf(each)])).toEqual([
    [70, []],
    [70, []],
    [70, []],
    [50, ["words"]],
    [55, ["menu"]],
  ]);
});
