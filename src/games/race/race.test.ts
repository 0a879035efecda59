import { expect, test } from "vitest";
import { scriptDraws } from "../../../test/draws.ts";
import { across, bumps, heightAt, spotAt } from "./course.ts";
import { MOUNTAINS, SPRINT } from "./presets.ts";
import { Race } from "./race.ts";

// The draws that give each of the tortoise's moves, and each of the hare's.
const [PLOD_3, SLIP_6, PLOD_1] = [0, 5, 7];
const [SLEEP, HOP_9, SLIP_12, HOP_1] = [0, 2, 4, 5];

/** Plays ticks of [tortoise's draw, hare's draw] on a course of 10 squares. */
function play(laps, ...ticks) {
  const rules = { ...MOUNTAINS, length: 10, laps };
  scriptDraws(...ticks.flat());
  const race = new Race(rules, "any");
  for (const _ of ticks) race.tick();
  const [tortoise, hare] = race.state.runners.map(({ distance }) => spotAt(rules, distance));
  return { ...race.state, tortoise, hare };
}

test("the ten draws give the table's moves", () => {
  const moves = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((draw) => {
    return play(2, [draw, draw]).runners.map((runner) => runner.lastMove.squares);
  });
  expect(moves.map(([tortoise]) => tortoise)).toEqual([3, 3, 3, 3, 3, -6, -6, 1, 1, 1]);
  expect(moves.map(([, hare]) => hare)).toEqual([0, 0, 9, 9, -12, 1, 1, 1, -2, -2]);
});

test("a slip at the start stops on square 1", () => {
  expect(play(2, [PLOD_3, SLIP_12], [SLIP_6, HOP_1])).toMatchObject({
    tortoise: { square: 1 },
    hare: { square: 2 },
  });
});

test("overshoot at the turn is lost, and each racer turns for itself", () => {
  expect(play(2, [PLOD_1, HOP_1], [PLOD_1, HOP_9])).toMatchObject({
    hare: { square: 10, lap: 2, headingRight: false },
    tortoise: { square: 3, lap: 1, headingRight: true },
  });
});

test("after the turn, plus is leftwards and a slip cannot undo the turn", () => {
  expect(play(2, [PLOD_1, HOP_9], [PLOD_1, HOP_1]).hare).toMatchObject({ square: 9, lap: 2 });
  expect(play(2, [PLOD_1, HOP_9], [PLOD_1, HOP_1], [PLOD_1, SLIP_12]).hare).toMatchObject({
    square: 10,
    lap: 2,
  });
});

test("two laps end on square 1, and further laps alternate", () => {
  const twoLaps = [
    [PLOD_1, HOP_9],
    [PLOD_1, HOP_9],
  ];
  expect(play(2, ...twoLaps)).toMatchObject({
    over: true,
    winners: [1],
    hare: { square: 1, lap: 2 },
  });
  expect(play(3, ...twoLaps, [PLOD_1, HOP_1])).toMatchObject({
    over: false,
    hare: { square: 2, lap: 3 },
  });
});

test("racers that finish on the same tick tie", () => {
  expect(play(1, [PLOD_3, SLEEP], [PLOD_3, SLEEP], [PLOD_3, HOP_9])).toMatchObject({
    winners: [0, 1],
    turns: 3,
  });
});

test("racers bump on one square of one lap, but not at the start", () => {
  expect(bumps(play(2, [PLOD_1, HOP_1]), 0)).toBe(true);
  expect(bumps(play(2, [SLIP_6, SLEEP]), 0)).toBe(false);
  const passing = play(2, [PLOD_3, HOP_9], [PLOD_3, HOP_1], [PLOD_1, HOP_1]);
  expect([passing.tortoise.square, passing.hare.square, bumps(passing, 0)]).toEqual([8, 8, false]);
});

test("the corners, summits and valley are where they should be", () => {
  const marks = [1, 160, 320, 480, 640].map((square) => across(square, 640));
  expect(marks).toEqual([0, 0.25, 0.5, 0.75, 1]);
  expect(marks.map(heightAt)).toEqual([0, 1, 0, 1, 0]);
  expect([across(35, 70), across(1, 2), across(2, 2)]).toEqual([0.5, 0, 1]);
});

test("changing the hare's moves, or any name, leaves the tortoise's run as it was", () => {
  const [tortoise] = MOUNTAINS.racers;
  const other = { name: "Sloth", moves: [{ name: "", weight: 7, squares: 0 }] };
  const runs = [MOUNTAINS, { ...MOUNTAINS, racers: [{ ...tortoise, name: "Tess" }, other] }].map(
    (rules) => {
      const race = new Race(rules, "demo");
      return Array.from({ length: 300 }, () => race.tick().runners[0].distance);
    },
  );
  expect(runs[1]).toEqual(runs[0]);
});

test("a race is called off after a million ticks", () => {
  const moves = [
    { name: "", weight: 1, squares: 1 },
    { name: "", weight: 9, squares: -50 },
  ];
  const racers = [
    { name: "A", moves },
    { name: "B", moves },
  ];
  expect(new Race({ ...SPRINT, racers }, "demo").finish()).toMatchObject({
    turns: 1_000_000,
    winners: [],
  });
});
