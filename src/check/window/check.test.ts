// The judge of a race in a window, with a stand-in for the probe. test/tools/window.test.ts has the real one.
import { expect, test } from "vitest";
import { MOUNTAINS } from "../../games/race/presets.ts";
import { criteriaOf } from "../assessment.ts";
import { probeRace } from "./check.ts";
import { endingOf } from "./ending.ts";
import { WINDOW } from "./exercise.ts";

const TORTOISE = [3, 3, 3, 3, 3, -6, -6, 1, 1, 1];
const HARE = [0, 0, 9, 9, -12, 1, 1, 1, -2, -2];

/** A student's program, as the probe would report it. Each racer's distance runs from 0 to `end`. */
function program({
  tables = [TORTOISE, HARE],
  end = 1278,
  decides = Math.max,
  shown = (distance) => (distance <= 639 ? distance + 1 : 1279 - distance),
  says = (winner) => `${["Tortoise", "Hare"][winner]} wins!`,
  floor = true,
  isSeen = (_tick) => true,
  isSplit = false,
  gap = 500,
  stops = true,
  keys = "key\t1\tstart\tS\nkey\t2\tstop\tP",
  names = ["Race.a", "Race.b"],
}) {
  let state = 12345;
  function draw(table) {
    state = (state * 48271) % 2147483647;
    return table[state % 10];
  }
  const sample = (time, distances) =>
    ["sample", time, ...names.map((name, at) => `${name}=${shown(distances[at])}`)].join("\t");
  function race({ held }) {
    const at = [0, 0];
    const lines = [sample(0, at), "pressed\t0\tstart\tStart\ttrue\t1"];
    for (let tick = 1; decides(...at) < end && tick < 9000; tick++) {
      for (const racer of [0, 1]) {
        const least = at[racer] >= 1278 ? 1278 : at[racer] >= 639 ? 639 : floor ? 0 : -99;
        at[racer] = Math.min(
          Math.max(least, at[racer] + draw(tables[racer])),
          at[racer] < 639 ? 639 : 1278,
        );
        if ((racer === 1 || isSplit) && isSeen(tick)) lines.push(sample(tick, at));
      }
      if (!held || tick % 10 !== 0) continue;
      for (const racer of [0, 1]) if (tick <= 350 || names[racer] === held) at[racer] = 0;
      if (tick <= 350) lines.push("restart\t0");
    }
    return [
      ...lines,
      "still\t0",
      "said\t0\tThe great race",
      `said\t0\t${says(at[0] >= end ? 0 : 1)}`,
    ];
  }
  function buttons() {
    const times = Array.from(
      { length: (stops ? 4000 : 7000) / gap },
      (_, tick) => 2100 + tick * gap,
    );
    const presses = ["pressed\t2000\tstart\tStart\ttrue\t1", "pressed\t6000\tstop\tStop\ttrue\t2"];
    return [
      sample(0, [0, 0]),
      ...presses,
      ...times.map((time, tick) => sample(time, [tick, tick])),
    ];
  }
  return async (plan) => {
    const lines = { race, buttons, keys: () => [keys] }[plan.run](plan);
    return { text: ["window\t0", ...lines, "done\t9000", ""].join("\n"), errors: "" };
  };
}

async function notPassed(habits, labels) {
  const { assessment } = await probeRace(MOUNTAINS, labels, program(habits));
  const criteria = criteriaOf(assessment, WINDOW).filter(({ verdict }) => verdict !== "pass");
  return Object.fromEntries(criteria.map(({ name, verdict }) => [name, verdict]));
}

test.for([
  ["squares that count back down", {}],
  ["squares that count on up", { shown: (distance) => distance + 1 }],
  ["a second lap that is numbered afresh", { shown: (distance) => (distance % 639) + 1 }],
  [
    "pixels from right to left",
    { shown: (distance) => 1300 - 2 * (distance <= 639 ? distance : 1278 - distance) },
  ],
  ["a paint after each racer's move", { isSplit: true }],
  [
    "a winner who is named in words of the student's own",
    { says: (winner) => `Carrots for the ${["turtle", "rabbit"][winner]}` },
  ],
])("a right race passes with %s", async ([, habits]) => {
  expect(await notPassed(habits)).toEqual({});
});

test.for([
  ["moves", { tables: [TORTOISE, HARE.map((squares) => (squares === 9 ? 10 : squares))] }],
  ["chances", { tables: [[3, 3, 3, 3, 3, 3, 3, -6, -6, 1], HARE] }],
  ["start", { floor: false }],
  ["result", { says: (winner) => `${["Hare", "Tortoise"][winner]} wins!` }],
  ["result", { says: () => "Tortoise wins!" }],
  ["controls", { stops: false }],
  ["pace", { gap: 100 }],
  ["pace", { gap: 1000 }],
  ["keys", { keys: "keyboard\t0\tfalse" }],
])("a fault in %s fails that alone (%#)", async ([name, habits]) => {
  expect(await notPassed(habits)).toEqual({ [name]: "fail" });
});

test("a course that turns too soon is not blamed on its moves", async () => {
  const shown = (distance) => (distance <= 500 ? distance + 1 : 1001 - distance);
  expect(await notPassed({ shown, end: 1000, tables: [TORTOISE, HARE] })).not.toMatchObject({
    moves: "fail",
  });
});

test("a racer that slips from next to the finish has not finished", () => {
  const tortoise = [630, 640, 400, 9, 2, ...Array(90).fill(8)];
  const hare = [630, 640, 400, ...Array(90).fill(20), 10, 1];
  const ticks = tortoise.map((square, at) => ({ at, squares: [square, hare[at]] }));
  expect(endingOf({ events: [] }, ticks, MOUNTAINS)).toMatchObject({ kind: "finished", winner: 1 });
});

test("a race that waits for both racers fails its finish", async () => {
  expect(await notPassed({ decides: Math.min })).toEqual({ finish: "fail", result: "untested" });
});

test("a race of one lap fails its finish", async () => {
  expect(await notPassed({ end: 639 })).toEqual({ finish: "fail", result: "untested" });
});

test.for([
  ["ticks that the probe missed", { isSeen: (tick) => tick % 7 !== 0 }],
  ["pixels that are not whole squares", { shown: (distance) => Math.round(1.37 * distance) }],
  ["a winner who is only drawn", { says: () => "" }],
  ["a key that was not tried", { keys: "keyboard\t0\ttrue" }],
])("%s are never held against a right race", async ([, habits]) => {
  const verdicts = Object.values(await notPassed(habits));
  expect(verdicts).toContain("untested");
  expect(verdicts).not.toContain("fail");
});

test("where the fields are in doubt, the controls are still judged, and a person can name them", async () => {
  const strange = {
    tables: [
      [4, 4, 4, 4, 4, -7, -7, 5, 5, 5],
      [0, 0, 8, 8, -11, 5, 5, 5, -4, -4],
    ],
  };
  const open = await notPassed(strange);
  expect(Object.keys(open)).toEqual([
    "moves",
    "chances",
    "start",
    "independence",
    "finish",
    "result",
  ]);
  expect(new Set(Object.values(open))).toEqual(new Set(["untested"]));
  expect(await notPassed(strange, ["a", "Race.b"])).not.toHaveProperty("finish");
});
