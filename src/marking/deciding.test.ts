import { expect, test } from "vitest";
import { verbatim } from "../language/messages.ts";
import {
  reopened,
  settled,
  startedAfresh,
  withComment,
  withScores,
  withShared,
} from "./deciding.ts";
import { UNDECIDED } from "./decision.ts";
import { rowOf } from "./mark.ts";
import { parseByHand } from "./points.ts";
import { sharedFindings } from "./shared-findings.ts";

const POINTS = { moves: 5, result: 3 };

function student(verdicts, more = {}) {
  const criteria = Object.entries(verdicts).map(([name, verdict]) => ({
    name,
    verdict,
    message: verbatim(name),
  }));
  const findings = criteria
    .filter(({ verdict }) => verdict === "fail")
    .map(({ name, message }) => ({
      criterion: name,
      kind: "wrong",
      racer: null,
      move: null,
      message,
    }));
  return {
    folder: "a",
    record: { criteria, findings, work: "first", ...more },
    decision: UNDECIDED,
  };
}
const after = (filed, act, ...more) => ({ ...filed, decision: act(filed, ...more) });
const HOP = student({ moves: "fail", result: "pass" });

test("full marks settle themselves, and a lost point waits for a person", () => {
  expect(rowOf(student({ moves: "pass", result: "pass" }), POINTS)).toMatchObject({
    score: 8,
    settled: true,
  });
  expect(rowOf(HOP, POINTS)).toMatchObject({ score: 3, settled: false });
  expect(rowOf(after(HOP, settled, POINTS), POINTS)).toMatchObject({ score: 3, settled: true });
});

test("more points than a criterion is worth do not settle themselves", () => {
  expect(rowOf(after(HOP, withScores, POINTS, { moves: 55 }), POINTS)).toMatchObject({
    score: 58,
    settled: false,
  });
});

test("an open criterion cannot be settled until it has points", () => {
  const open = student({ moves: "untested", result: "pass" }, { trouble: "look" });
  expect(settled(open, POINTS)).toBeUndefined();
  const scored = after(open, withScores, POINTS, { moves: 5 });
  expect(rowOf(scored, POINTS)).toMatchObject({ score: null, status: "look" });
  expect(rowOf(after(scored, settled, POINTS), POINTS)).toMatchObject({
    score: 8,
    status: "marked",
    settled: true,
  });
});

test("a person's points keep their share when the criterion's worth changes", () => {
  const filed = after(after(HOP, withScores, POINTS, { moves: 2.5 }), settled, POINTS);
  expect(rowOf(filed, { moves: 10, result: 1 })).toMatchObject({
    score: 6,
    most: 11,
    settled: true,
  });
});

test("a fault that is overruled leaves the feedback, and one that is softened stays", () => {
  expect(rowOf(after(HOP, withScores, POINTS, { moves: 5 }), POINTS).findings).toHaveLength(0);
  expect(rowOf(after(HOP, withScores, POINTS, { moves: 4 }), POINTS).findings).toHaveLength(1);
});

test("a new criterion unsettles everyone until it is marked by hand", () => {
  const more = { ...POINTS, style: 2 };
  const filed = after(HOP, settled, POINTS);
  expect(rowOf(filed, more)).toMatchObject({
    score: null,
    most: 10,
    settled: false,
    status: "marked",
  });
  const styled = rowOf(after(filed, withScores, more, { style: 1 }), more);
  expect(styled).toMatchObject({ score: 4, settled: true });
  expect(styled.criteria.at(-1).verdict).toBe("fail");
});

test("a settled mark stands when the same work comes out otherwise by chance", () => {
  const again = {
    ...after(HOP, settled, POINTS),
    record: student({ moves: "fail", result: "fail" }).record,
  };
  expect(rowOf(again, POINTS)).toMatchObject({ score: 3, settled: true, outdated: false });
});

test("new work keeps the decision and flags it, until a person has looked", () => {
  const { record } = student({ moves: "pass", result: "pass" }, { work: "second" });
  const again = after({ ...after(HOP, settled, POINTS), record }, withComment, "Better");
  expect(rowOf(again, POINTS)).toMatchObject({ score: 3, settled: false, outdated: true });
  expect(rowOf(after(again, settled, POINTS), POINTS)).toMatchObject({ score: 3, settled: true });
  expect(rowOf(after(again, startedAfresh), POINTS)).toMatchObject({
    score: 8,
    settled: true,
    comment: "Better",
  });
});

test("reopening keeps only the points that a person chose", () => {
  const filed = after(after(HOP, withScores, POINTS, { moves: 2 }), settled, POINTS);
  expect(reopened(filed, POINTS).scores).toEqual({ moves: { points: 2, of: 5 } });
});

test("a total that was typed into a folder of the first format is added to, and not replaced", () => {
  const given = { score: 6.5, most: 8, cells: { moves: null, result: null } };
  const old = student({ moves: "untested", result: "untested" }, { given, trouble: "look" });
  const more = { ...POINTS, style: 2 };
  expect(rowOf(after(old, settled, POINTS), POINTS)).toMatchObject({ score: 6.5, settled: true });
  expect(rowOf(after(old, withScores, more, { style: 2 }), more)).toMatchObject({
    score: 8.5,
    most: 10,
  });
});

test("one decision settles those who have no other fault, and adds its comment once", () => {
  const both = student({ moves: "fail", result: "fail" });
  const [commonest, other] = sharedFindings([both, HOP]);
  expect([commonest.sharers.length, other.sharers.length]).toEqual([2, 1]);
  const decide = (filed) => after(filed, withShared, POINTS, { moves: 4 }, "A slip.");
  expect(rowOf(decide(decide(HOP)), POINTS)).toMatchObject({
    score: 7,
    settled: true,
    comment: "A slip.",
  });
  expect(rowOf(decide(both), POINTS)).toMatchObject({ score: 4, settled: false });
});

test("crashes are shared when they report the same error, whatever its numbers", () => {
  const crashed = (complaint) =>
    student(
      { moves: "untested" },
      { lead: { code: "crashed", pattern: "", values: { count: 3, complaint } } },
    );
  const found = sharedFindings(
    ["Index 70 out of bounds", "Index 72 out of bounds", "/ by zero"].map(crashed),
  );
  expect(found.map(({ sharers }) => sharers.length)).toEqual([2, 1]);
});

test.for(["moves=1", "score=1", "constructor=1", "__proto__=1", "=1+1=2", "style", "style=-1"])(
  "--by-hand %s is refused",
  (text) => {
    expect(parseByHand(text, POINTS, ["moves", "result"]).ok).toBe(false);
  },
);
