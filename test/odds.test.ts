// `odds` and `simulate`, through pipes.
import { expect, test } from "vitest";
import { json, refusal, snailfair, start } from "./command.ts";

test("odds come as JSON", () => {
  expect(json("odds race --rules sprint")).toMatchObject({
    game: "race",
    rules: { name: "sprint", length: 70, laps: 1 },
    racers: [{ name: "Tortoise", win: expect.closeTo(0.408984546, 9) }, { name: "Hare" }],
    tie: expect.closeTo(0.006156411, 9),
  });
  expect(json("odds snails --bet 50 --goal 400 --pick zippy").bankroll.reachGoal).toBeCloseTo(
    0.482419128,
    9,
  );
  expect(json("odds snails --rules two-dice --bet 50 --goal 400").bankroll).toMatchObject({
    reachGoal: 0,
    meanRaces: 4,
  });
  expect(json("odds snails --bet all --goal 1800").bankroll.reachGoal).toBeCloseTo(1 / 9, 12);
  expect(json("odds dice 6 6")).toMatchObject({
    chancePerRoll: 1 / 36,
    fraction: "1/36",
    medianTurns: 25,
  });
});

test("odds come in plain words that fit the window", () => {
  expect(snailfair("odds snails --payout 1.5").out).toMatch(
    /Speedy +33.3333% +1\/3.*Speedy +unfair to you: loses 16.7 cents/s,
  );
  const { out } = snailfair("odds race");
  expect(out).toMatch(/mountains.*Tortoise is the favourite.*unresolved.*2,013.7 ticks/s);
  expect(out).not.toMatch(/exact|.{81}/i);
});

test.each(["odds snails", "simulate snails", "odds snails --json", "simulate snails --json"])(
  "%s has no word of money when guessing",
  (args) => {
    const { out, err } = snailfair(`${args} --no-betting --seed demo`);
    expect(out).toContain("Speedy");
    expect(out + err).not.toMatch(/bet|money|dollar|cent|payout|gain/i);
  },
);

test("a simulation lands near the true odds, which it shows beside its own", () => {
  const run = json("simulate race --rules sprint --seed demo");
  expect(run).toMatchObject({ seed: "demo", trials: 10_000, unfinished: 0 });
  expect(run.racers[0].wins + run.racers[1].wins + run.ties).toBe(10_000);
  expect(Math.abs(run.racers[0].share - 0.408984546)).toBeLessThan(0.015);
  expect(Math.abs(run.meanTurns - 68.2448)).toBeLessThan(1);
  expect(snailfair("simulate race --rules sprint --seed demo").out).toMatch(
    /True odds\n +Tortoise .* 40.9% +#+\n/,
  );
});

test.each(["race --length 30 --laps 3", "snails --rules two-dice --steps 4", "dice 2 2 --ordered"])(
  "the report's commands replay the shortest and longest trials of %s",
  (game) => {
    const { out } = snailfair(`simulate ${game} --trials 300 --seed demo`);
    const records = [...out.matchAll(/with (\d+) \w+\. Watch it:\n {2}snailfair (.*)/g)];
    expect(records).toHaveLength(2);
    for (const [, turns, args] of records) {
      const replayed = game.startsWith("snails")
        ? snailfair(args, "13\n").out.match(/\d\+\d/g).length
        : json(args).turns;
      expect(replayed).toBe(Number(turns));
    }
  },
);

test("CSV has a row a trial, the same on any number of threads", () => {
  const [one, three] = [1, 3].map(
    (threads) =>
      snailfair(
        `simulate race --rules sprint --trials 150000 --seed demo --csv --threads ${threads}`,
      ).out,
  );
  expect(one === three).toBe(true);
  const rows = one.trimEnd().split("\n");
  expect([rows.length, rows[0]]).toEqual([150_001, "trial,seed,outcome,winner,turns"]);
  const [, seed, , winner, turns] = rows.find((row) => row.includes(",tie,")).split(",");
  expect(winner).toBe("Tortoise & Hare");
  expect(json(`race --rules sprint --seed ${seed}`)).toMatchObject({
    winners: ["Tortoise", "Hare"],
    turns: Number(turns),
  });
  expect(snailfair("simulate dice 1 2 --trials 1 --seed demo --csv").out).toMatch(
    /\n1,txwpmdbm-1,win,,\d+\n$/,
  );
});

test("a long run shows progress, and on Ctrl+C prints what it has", async () => {
  const running = start("simulate race --trials 100000000 --seed demo --json");
  await expect.poll(() => running.err).toContain("of 100,000,000 trials");
  running.child.kill("SIGINT");
  expect(await running.ended).toBe(130);
  const partial = JSON.parse(running.out);
  expect(partial).toEqual(json(`simulate race --trials ${partial.trials} --seed demo`));
});

test.each(["odds race --length 9000", "odds snails --bet 0.07 --goal 900 --payout 1.99"])(
  "%s shows progress, and stops on Ctrl+C",
  async (args) => {
    const running = start(args, { endlessThreads: true });
    await expect.poll(() => running.err).toContain("Calculating: ");
    running.child.kill("SIGINT");
    expect([await running.ended, running.out]).toEqual([130, ""]);
  },
);

test("reports say by when most games are over, and betting everything is put in words", () => {
  expect(snailfair("odds dice 6 6").out).toContain(
    "50% of games are over within 25 rolls, 90% within 82 and 99% within 164.",
  );
  expect(snailfair("simulate race --rules sprint").out).toMatch(
    /50% of races are over within \d+ ticks, 90%/,
  );
  expect(snailfair("odds snails --bet all --goal 400").out).toMatch(
    /bet all that you have on Speedy.*It takes 1 race on average/s,
  );
});

test("streaming stops when the reader does", async () => {
  const running = start("simulate dice 1 2 --trials 100000000 --csv");
  await expect.poll(() => running.out.length).toBeGreaterThan(1_000_000);
  running.child.stdout.destroy();
  expect(await running.ended).toBe(0);
});

test.each([
  ["simulate race --trials 100000001", "100,000,000"],
  ["simulate race --trials 0", "from 1 to"],
  ["simulate race --trials 1e3", "whole number"],
  ["simulate race --json --csv", "'--csv' cannot be used with option '--json'"],
  ["simulate dice --csv", "both targets"],
  ["odds race --length 10000 --laps 20", "snailfair simulate race --length 10000 --laps 20"],
  ["odds snails --bet 5", "--goal"],
  ["odds snails --bet 5 --goal 300 --pick Turbo", "1 to 3"],
  ["odds snails --guess --bet 5 --goal 300", "--bet"],
  ["odds ants", "unknown command"],
])("%s is refused: %s", (args, reason) => {
  expect(refusal(args)).toContain(reason);
});
