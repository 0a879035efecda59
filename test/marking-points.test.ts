// From an assessment to a mark.
import fc from "fast-check";
import { expect, test } from "vitest";
import { passed } from "../src/check/assessment.ts";
import { assessRace } from "../src/check/race/check.ts";
import { RACE } from "../src/check/race/exercise.ts";
import { finding } from "../src/check/verdict.ts";
import { SPRINT } from "../src/games/race/presets.ts";
import { verbatim } from "../src/language/messages.ts";
import { markOf } from "../src/marking/mark.ts";
import { parsePoints } from "../src/marking/points.ts";
import { confirmed, proposalOf, unjudged } from "../src/marking/proposal.ts";
import { commonCourse } from "../src/marking/records.ts";
import { marksCsv } from "../src/terminal/mark/reports.ts";
import { HARE, LAYOUTS, printRaces, TORTOISE } from "./students.js";

const POINTS = RACE.marking.points;
const proposed = (assessment) => proposalOf(assessment, RACE);

/** Every criterion passes, but for those named. */
function assessed({ fails = [], blank = [], doubt = undefined } = {}) {
  return {
    criteria: Object.keys(RACE.criteria)
      .filter((name) => !blank.includes(name))
      .map((name) => passed(name, verbatim("Right."))),
    findings: fails.map((name) => finding(name, "fault", verbatim(`Wrong ${name}.`))),
    doubt: doubt && verbatim(doubt),
  };
}
const marked = (assessment, points = POINTS) => markOf(proposed(assessment), points);

test.for([
  [{}, undefined, "marked", 20],
  [{ fails: ["moves"] }, undefined, "marked", 15],
  [{ fails: ["drawing", "result"] }, undefined, "marked", 16],
  [{ fails: ["finish"], blank: ["result"] }, undefined, "look", null],
  [{ blank: ["drawing"] }, undefined, "look", null],
  [{ blank: ["result"] }, undefined, "look", null],
  [{ doubt: "Too few." }, undefined, "look", null],
  [{ fails: ["finish"] }, "crashed", "crashed", 18],
  [{ fails: ["finish"], blank: ["result"] }, "crashed", "crashed", null],
  [{ fails: ["finish"], blank: ["result"] }, "never ends", "never ends", null],
])("%j with the trouble %s is %s, with %s", ([seen, trouble, status, score]) => {
  const mark = markOf({ ...proposed(assessed(seen)), ...(trouble && { trouble }) }, POINTS);
  expect(mark).toMatchObject({ status, score, most: 20, settled: score === 20 });
  const blanks = mark.criteria.filter((each) => each.score === null).map(({ name }) => name);
  expect(blanks).toEqual(seen.blank ?? []);
});

test("a row's note gives every fault, and what is left open", () => {
  const proposal = proposed(assessed({ fails: ["start", "result"], blank: ["drawing"] }));
  const person = { student: "A", id: "1", folder: "A", late: true, program: "a.py", comment: "" };
  expect(marksCsv([{ ...proposal, ...markOf(proposal, POINTS), ...person }])).toContain(
    "A,1,look,,20,5,4,0,3,2,0,,Look at this one. Wrong start. Wrong result. Left for a person: drawing.,A,false,true,a.py",
  );
});

test("what does not build has no score, whatever the points", () => {
  expect(markOf({ ...unjudged(RACE, verbatim("")), trouble: "no build" }, {}).score).toBe(null);
});

test("points replace only those that are named, and an open criterion may be worth none", () => {
  const { value } = parsePoints("Moves=0.1, drawing = 0.2,result=0", POINTS);
  expect(marked(assessed({ fails: ["start"], blank: ["result"] }), value)).toMatchObject({
    score: 9.3,
    most: 11.3,
  });
});

test.for(["moves", "moves=-1", "moves=1,5", "bets=2", ""])("the points %j are refused", (text) => {
  expect(parsePoints(text, POINTS).ok).toBe(false);
});

test.for([
  [["chances"], { fails: ["chances"] }, 16],
  [["chances"], {}, 20],
  [["chances"], { fails: ["independence"] }, 20],
  [["chances", "moves"], {}, 15],
  [["chances"], { blank: ["chances"] }, null],
])("faults in %j, and then %j on fresh runs, give %s", ([fails, fresh, score]) => {
  expect(marked(confirmed(assessed({ fails }), assessed(fresh), RACE.marking.ofChance)).score).toBe(
    score,
  );
});

test.for([
  [[70, 20, 70], 70],
  [[70, 20], undefined],
  [[20], undefined],
  [[70, 70, 20, 20], undefined],
])("a class that runs %j has the course %s", ([lengths, length]) => {
  expect(commonCourse(lengths.map((length) => ({ length, laps: 1 }))).course?.length).toBe(length);
});

/** Faults that have nothing to do with each other. Each changes the options of `printRaces`. */
const FAULTS = {
  "a wrong slip": ({ hare = HARE }) => ({ hare: hare.with(4, -10) }),
  "a wrong plod": ({ tortoise = TORTOISE }) => ({
    tortoise: tortoise.map((move) => (move === 3 ? 4 : move)),
  }),
  "a wrong chance": ({ hare = HARE }) => ({ hare: hare.with(5, 0).with(6, 0) }),
  "no floor": () => ({ land: (from, squares) => from + squares }),
  "one draw": () => ({ oneDraw: true }),
  "a short course": () => ({ finish: 50 }),
  "or for and": () => ({ waitsForBoth: true }),
  "swapped winners": () => ({ ending: (t, h) => [t > h ? "Hare wins." : "Tortoise wins."] }),
  "a pushed mark": () => ({ isPushed: true }),
};

function markWith(faults, seed, layout) {
  const options = {};
  for (const name of faults) Object.assign(options, FAULTS[name](options));
  const draw = (t, h, ...rest) =>
    LAYOUTS[layout](options.isPushed && layout === "dashes" && t > h ? t + 1 : t, h, ...rest);
  const text = printRaces(90, seed, draw, options);
  return marked(assessRace([{ text }], { rules: SPRINT, courseIsGiven: true }));
}

test("a further fault never raises a mark", () => {
  const faults = fc.shuffledSubarray(Object.keys(FAULTS), { minLength: 2, maxLength: 3 });
  const layouts = fc.constantFrom("labelled numbers", "a lane each", "dashes");
  let compared = 0;
  const property = fc.property(faults, fc.nat(1000), layouts, (some, seed, layout) => {
    const [fewer, more] = [some.slice(1), some].map((each) => markWith(each, seed, layout).score);
    if (fewer === null || more === null) return;
    compared++;
    expect(more).toBeLessThanOrEqual(fewer);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  // A blank score cannot be too high, so there must be enough that are not.
  expect(compared).toBeGreaterThan(15);
});

test.for([
  [["a wrong slip"], 15],
  [["a wrong plod"], 15],
  [["swapped winners"], 17],
  [["a wrong slip", "swapped winners"], 12],
  [["a wrong chance", "swapped winners"], 13],
  [["a wrong chance", "swapped winners", "a wrong slip"], 8],
  [["a short course", "swapped winners"], 15],
  [["or for and", "swapped winners"], null],
])("%j score %s", ([faults, score]) => {
  for (const layout of ["labelled numbers", "a lane each"])
    expect(markWith(faults, 1, layout).score, layout).toBe(score);
});

test.for([
  [
    "a die for both racers",
    { tortoise: [1, 2, 3, 4, 5, 6, 1, 2, 3, 4], hare: [1, 2, 3, 4, 5, 6, 3, 4, 5, 6] },
    null,
  ],
  [
    "a slip that goes forward, so that the tortoise always wins",
    { tortoise: TORTOISE.map(Math.abs) },
    15,
  ],
])("%s scores %s", ([, options, score]) => {
  const text = printRaces(90, 1, LAYOUTS["labelled numbers"], options);
  expect(marked(assessRace([{ text }], { rules: SPRINT, courseIsGiven: true })).score).toBe(score);
});
