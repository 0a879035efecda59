// The built command, through pipes. Seeds' results were worked out with docs/seeds.md's Python.
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { json, refusal, snailfair, start } from "./command.ts";

const MENU = `
Races Menu
1) Bet on Speedy
2) Bet on Zippy
3) Bet on Slick
4) Just watch, no bet
0) Leave the races
Select a snail:`;

test("Snail Races follows the example run", () => {
  expect(snailfair("snails --seed brief3", "1\n50.00\n4\n2\n50.00\n0\n")).toMatchObject({
    code: 0,
    out: `Welcome to the snail races!

You have 200.00 dollars.
${MENU} 1
Snail Speedy is a good choice!
How much would you like to bet on Speedy
> 50.00
And the snails are off Look at them GO!!!
The winner is Slick
You lose 50.00 dollars.

You have 150.00 dollars.
${MENU} 4
And the snails are off Look at them GO!!!
The winner is Speedy

You have 150.00 dollars.
${MENU} 2
Snail Zippy is a good choice!
How much would you like to bet on Zippy
> 50.00
And the snails are off Look at them GO!!!
The winner is Speedy
You lose 50.00 dollars.

You have 100.00 dollars.
${MENU} 0
Thanks for playing - come back again soon!!
`,
  });
});

test.each(["snails --no-betting", "--guess"])("%s has no word of money", (args) => {
  const { out, err } = snailfair(`${args} --seed demo`, "1\n1\nx\n4\n0\n");
  expect(out).toContain("You have picked the winner in");
  expect(out + err).not.toMatch(/\bbet|money|dollar|\$|purse|pay/i);
});

test("the snails' flags override the preset", () => {
  const { out, err } = snailfair("snails --seed demo --money 10 --payout 1.5", "1\n0.05\n");
  expect(out).toContain("You have 10.07 dollars.");
  expect(err).toContain("classic (3 snails, 10 steps)");
  expect(snailfair("snails --rules two-dice --steps 1 --seed demo", "13\n").out).toMatch(
    /^Dice: \d\+\d$/m,
  );
});

test("the race gives its result as words or as JSON", () => {
  expect(json("race --seed demo")).toMatchObject({
    game: "race",
    seed: "demo",
    winners: ["Tortoise"],
    turns: 2127,
    rules: { name: "mountains" },
  });
  expect(json("race --seed 0 --length 70 --laps 1")).toMatchObject({
    winners: ["Tortoise"],
    turns: 85,
  });
  expect(json("--seed tie48 race --rules sprint").winners).toEqual(["Tortoise", "Hare"]);
  const { out, err } = snailfair("race --seed demo");
  expect(out).toContain(
    "Tortoise wins after 2,127 ticks, and gets a pail of fresh carrots and lettuce!",
  );
  expect(out).not.toContain("\x1b");
  expect(err).toMatch(/Seed: demo\n.*sprint/);
});

test("without a seed, one is shown that replays the game", () => {
  const first = snailfair("dice 6 6");
  const [, seed] = /Seed: (\S+)/.exec(first.err);
  expect(snailfair(`dice 6 6 --seed ${seed}`).out).toBe(first.out);
  expect(snailfair("dice 6 6").err).not.toBe(first.err);
});

test("dice ask for what is missing, check it, and count the rolls", () => {
  const ending =
    /Rolling for 3 and 4, in either order.\nRoll 1: 1 and 3\nRoll 2: 2 and 3\n.*A match! It took 75 rolls.\n$/s;
  for (const [args, input] of [
    ["dice 3 4", ""],
    ["dice 3", "4\n"],
    ["dice", "3 4\n"],
    ["dice", "3,4"],
    ["dice", "7\r\n3\r\nx\r\n4\r\n"],
  ]) {
    expect(snailfair(`${args} --seed demo`, input).out).toMatch(ending);
  }
  expect(snailfair("dice", "0\n").out).toContain(
    'A target must be a whole number from 1 to 6, not "0".',
  );
  expect(json("dice 3 4 --ordered --seed demo").rolls.at(-1)).toEqual([3, 4]);
});

test("words stop at the sentinel and not at a blank line", () => {
  const input = "wow oh\n\namazing program\n.\nnot these\n";
  expect(snailfair("words", input).out).toMatch(
    /only a full stop.*Words: 4\nAverage length: 4.75\nMinimum length: 2.*Maximum length: 7/s,
  );
  expect(json("words", input)).toMatchObject({
    game: "words",
    count: 4,
    average: 4.75,
    min: 2,
    max: 7,
  });
  expect(json("words -", input).count).toBe(6);
  expect(json("words", "")).toMatchObject({ count: 0, average: null, min: null, max: null });
  expect(snailfair("words", ".\n").out).toContain("no words");
});

test("the menu loops through all five games, with the seeds of their own commands", () => {
  const { out, err, code } = snailfair(
    "--seed demo",
    "1\n4\n0\n2\n2\n3\n300\n1\n4\nhi there\n.\n5\n3 4\n9\n5\n3 4\n0\n",
  );
  expect(out).toMatch(
    /The winner is Speedy.*Item 6.*Tortoise wins after 69.*1 to 256, not "300".*1 by 1.*Words: 2.*took 75 rolls.*not on the menu.*Goodbye/s,
  );
  expect(out.match(/^0\) Quit$/gm)).toHaveLength(7);
  const again = err.match(/(?<=Seed: ).*/g).at(-1);
  expect(again).not.toBe("demo");
  expect(out).toContain(snailfair(`dice 3 4 --seed ${again}`).out);
  expect(code).toBe(0);
});

test.each([
  ["", ""],
  ["", "2\n"],
  ["snails", ""],
  ["snails", "1\n"],
  ["ants", ""],
  ["dice", "3\n"],
])("%j says goodbye when the input %j ends", (args, input) => {
  expect(snailfair(args, input)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/come back again soon!!\n$/),
  });
});

test.each([
  ["ants 257", "1 to 256"],
  ["ants 1 2", "too many arguments"],
  ["dice 3 7", "1 to 6"],
  ["dice 3 --json", "both targets"],
  ["race --speed fast", "instant"],
  ["race --rules marathon", "mountains or sprint"],
  ["race --rules classic", "snailfair snails"],
  ["race --lenght 5", "--length"],
  ["snails --money 1.000", "ambiguous"],
  ["snails --guess --money 5", "--money"],
  ["snails --rules -", "answers"],
  ["horses", "no command"],
  ["race --seed=", "blank"],
])("%s is refused: %s", (args, reason) => {
  expect(refusal(args)).toContain(reason);
});

test("escape codes in answers, seeds and flags never reach the terminal", () => {
  const nasty = "\x1b[2J\x9b31m\x07";
  const runs = [
    snailfair(["snails", "--seed", nasty], `${nasty}\n`),
    snailfair(["race", "--json", "--seed", nasty]),
    snailfair([`--${nasty}`]),
    snailfair("words", nasty),
  ];
  for (const { out, err } of runs) expect(out + err).not.toMatch(/[^\n\P{Cc}]/u);
});

test("the command ends although its input stays open", async () => {
  const running = start("snails");
  running.child.stdin.write("0\n");
  expect(await running.ended).toBe(0);
});

test("a closed pipe ends the command quietly", async () => {
  const running = start("snails --seed demo");
  running.child.stdout.destroy();
  running.child.stdin.on("error", () => {}).end("4\n".repeat(50_000));
  expect(await running.ended).toBe(0);
  expect(running.err).not.toContain("EPIPE");
});

describe("on a screen", () => {
  test.each([
    [80, 24],
    [40, 14],
    [160, 50],
  ])("the race fits %i by %i", (columns, rows) => {
    const { out } = snailfair("race --seed demo --speed instant", "", { screen: [columns, rows] });
    const picture = stripVTControlCharacters(out).split("\n").slice(0, -3);
    expect(picture.length).toBeLessThanOrEqual(rows - 3);
    expect(Math.max(...picture.map((line) => line.length))).toBe(columns - 1);
  });

  test.each(["instant", "20", "500"])(
    "speed %s gives the same race, and then names the odds",
    (speed) => {
      const { out } = snailfair(`race --rules sprint --seed demo --speed ${speed}`, "", {
        screen: [80, 24],
      });
      expect(stripVTControlCharacters(out)).toMatch(
        /Tortoise wins after 69 ticks.*\n.*snailfair odds race --rules sprint\n$/,
      );
    },
  );

  test("the snails crawl", () => {
    const { out } = snailfair("snails --seed demo --speed 4", "4\n", {
      screen: [80, 24],
      env: { NO_COLOR: "1" },
    });
    const trails = out.match(/(?<=Speedy +\|)\.*/g).map((trail) => trail.length);
    expect(new Set(trails).size).toBeGreaterThan(2);
    expect(trails).toEqual(trails.toSorted((a, b) => a - b));
    expect(out).not.toMatch(/\[\d+m/);
  });

  test("keys steer a race, and the answers after it are read once each", async () => {
    const game = start("snails --seed demo --speed 0.01", { screen: [80, 24], keyboard: true });
    const waitFor = (text) => expect.poll(() => stripVTControlCharacters(game.out)).toMatch(text);
    const type = (keys) => {
      game.out = "";
      game.child.stdin.write(keys);
    };
    await waitFor(/Select a snail/);
    for (const [snail, balance] of [
      ["1", "300.00"],
      ["2", "400.00"],
      ["3", "350.00"],
    ]) {
      type(`${snail}\r`);
      await waitFor(/How much.*> $/s);
      type("50\r");
      await waitFor(/\[X\] stop/);
      type("n+");
      await waitFor(/ 1\/10.*speed x0.5.*Stopped/s);
      type("f");
      await waitFor(new RegExp(`You have ${balance}.*Select a snail: $`, "s"));
    }
    game.child.stdin.end("\x04");
    expect(await game.ended).toBe(0);
    expect(game.out).toContain("Congratulations");
  });

  test("Ctrl+C gives the cursor back", async () => {
    const running = start("race", { screen: [80, 24] });
    await expect.poll(() => running.out).toContain("Tick");
    running.child.kill("SIGINT");
    expect(await running.ended).toBe(130);
    expect(running.out.endsWith("\x1b[?1049l\x1b[?25h")).toBe(true);
  });
});
