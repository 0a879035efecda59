// From a judgement to a mark.
import { expect, test } from "vitest";
import { confirmed, markOf, parsePoints, USUAL_POINTS } from "../src/check/marks.ts";
import { CRITERIA, finding, judgement, unreadable } from "../src/check/verdict.ts";
import { marksCsv } from "../src/terminal/mark/reports.ts";

/** Every criterion passes, but for those named. */
function judged({ fails = [], blank = [], doubt = undefined } = {}) {
  const criteria = CRITERIA.race
    .filter((name) => !blank.includes(name))
    .map((name) => ({ name, verdict: "pass", message: "Right." }));
  const findings = fails.map((name) => finding(name, "fault", "Wrong."));
  return judgement("race", { criteria, findings }, doubt, "Right.");
}

test.for([
  [{}, undefined, "marked", 20],
  [{ fails: ["moves"] }, undefined, "marked", 15],
  [{ fails: ["drawing", "result"] }, undefined, "marked", 16],
  [{ fails: ["finish"], blank: ["result"] }, undefined, "marked", 18],
  [{ blank: ["drawing"] }, undefined, "marked", 20],
  [{ blank: ["result"] }, undefined, "look", null],
  [{ doubt: "Too few." }, undefined, "look", null],
  [{ fails: ["finish"] }, "crashed", "crashed", 18],
  [{ fails: ["finish"], blank: ["result"] }, "crashed", "crashed", null],
  [{ fails: ["finish"], blank: ["result"] }, "never ends", "never ends", null],
])("%j with the trouble %s is %s, with %s", ([seen, trouble, status, score]) => {
  const mark = markOf(judged(seen), USUAL_POINTS.race, trouble);
  expect(mark).toMatchObject({ status, score, most: 20 });
  const blanks = mark.criteria.filter((each) => each.score === null).map(({ name }) => name);
  expect(blanks).toEqual(seen.blank ?? []);
});

test("a row's note gives every fault, and the points that its blank cells keep", () => {
  const findings = [finding("start", "start", "Falls off."), finding("result", "ending", "Lies.")];
  const mark = markOf(
    { ...judged({ fails: ["start", "result"], blank: ["drawing"] }), findings },
    USUAL_POINTS.race,
  );
  expect(
    marksCsv("race", [{ ...mark, student: "A", id: "1", reason: "Falls off." }], ["A"]),
  ).toContain(
    "A,1,marked,15,20,5,4,0,3,2,0,,Falls off. Lies. The score includes 1 point for what could not be tested: drawing.,A",
  );
});

test("what does not build has no score, whatever the points", () => {
  expect(markOf(unreadable("race", ""), { drawing: 1 }, "no build").score).toBe(null);
});

test("points replace only those that are named", () => {
  const { value } = parsePoints("Moves=0.1, drawing = 0.2", "race");
  expect(markOf(judged({ fails: ["start"] }), value)).toMatchObject({ score: 12.3, most: 14.3 });
});

test.for(["moves", "moves=-1", "moves=1,5", "bets=2", ""])("the points %j are refused", (text) => {
  expect(parsePoints(text, "race").ok).toBe(false);
});

test.for([
  [["chances"], { fails: ["chances"] }, 16],
  [["chances"], {}, 20],
  [["chances"], { fails: ["independence"] }, 20],
  [["chances", "moves"], {}, 15],
  [["chances"], { blank: ["chances"] }, null],
])("faults in %j, and then %j on fresh runs, give %s", ([fails, fresh, score]) => {
  const both = confirmed("race", judged({ fails }), judged(fresh));
  expect(markOf(both, USUAL_POINTS.race).score).toBe(score);
});
