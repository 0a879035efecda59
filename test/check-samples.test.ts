// What programs printed. A model wrote each program, with a known fault or none.
import Papa from "papaparse";
import { expect, test } from "vitest";
import { exerciseNamed } from "../src/check/exercises.ts";
import { check } from "../src/index.ts";
import outputs from "./check-samples.json";
import { snailfair } from "./command.ts";

const COLUMNS = "program,verdict,games,line,summary,other findings,notes,untested".split(",");

test.each(outputs)("$name gets the verdict $verdict", (output) => {
  const { task, options, command, text, verdict, criteria, finding } = output;
  const names = Object.keys(exerciseNamed(task.game).criteria);
  const [program] = check(task, text, options).programs;
  const verdicts = Object.fromEntries(program.criteria.map((each) => [each.name, each.verdict]));
  expect(program.verdict, program.summary).toBe(verdict);
  expect(Object.keys(verdicts)).toEqual(names);
  expect(verdicts).toMatchObject(criteria);
  if (finding) expect(program.findings).toContainEqual(expect.objectContaining(finding));
  if (!command) return;
  const { data, meta } = Papa.parse(snailfair(`${command} - --csv`, text).out.trim(), {
    header: true,
  });
  expect(meta.fields).toEqual([...COLUMNS, ...names]);
  expect(data).toMatchObject([{ verdict, ...criteria }]);
});

test.each(["en", "es", "fr", "de"])("an output gets the same verdict in %s", (lang) => {
  const [{ task, text, verdict }] = outputs;
  expect(check(task, text, { lang }).programs).toMatchObject([
    { verdict, reading: expect.any(String) },
  ]);
});
