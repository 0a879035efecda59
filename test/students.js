// Programs as students might write them, in miniature. They share no code with the product.

/** A seeded stand-in for a student's random number from 1 to `sides` (the mulberry32 generator). */
export function dieOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (sides) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return 1 + Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * sides);
  };
}

export const TORTOISE = [3, 3, 3, 3, 3, -6, -6, 1, 1, 1];
export const HARE = [0, 0, 9, 9, -12, 1, 1, 1, -2, -2];

function track(
  t,
  h,
  { fill = "-", meet = "OUCH!!!", marks = ["T", "H"], trim, endsAt, pastFinish },
) {
  const cells = Array(70).fill(fill);
  const put = (square, mark) => {
    if (square >= 1 && (square <= 70 || pastFinish !== "hidden"))
      cells[Math.min(square, 70) - 1] = mark;
  };
  put(h, marks[1]);
  put(t, t === h && meet ? meet : marks[0]);
  if (t === h && endsAt) return " ".repeat(Math.max(0, Math.min(t, 70) - 4)) + meet;
  return cells.slice(0, trim ? Math.max(t, h) : undefined).join("");
}

/** Each gives the lines for one tick. */
export const LAYOUTS = {
  dashes: (t, h) => [track(t, h, {})],
  "spaces, ending at the leader": (t, h) => [track(t, h, { fill: " ", trim: true, meet: "Ouch" })],
  "one column over, between bars": (t, h) => [`|_${track(t, h, { fill: "_", meet: "#" })}|`],
  "a word that ends at the square": (t, h) => [
    track(t, h, { fill: " ", endsAt: true, meet: "OUCH !!!" }),
  ],
  "a word in place of the track": (t, h) => [t === h ? "OUCH!!!" : track(t, h, { fill: "=" })],
  "a word beside the track": (t, h) => [
    track(t, h, { fill: ".", meet: "" }),
    ...(t === h ? ["The tortoise bites the hare. OUCH!"] : []),
  ],
  "one hidden under the other": (t, h) => [
    track(t, h, { fill: "~", meet: "", pastFinish: "hidden" }),
  ],
  "a ruler and a counter": (t, h, tick) => [
    `Round ${tick}`,
    track(t, h, { fill: " ", meet: "B" }),
    "-".repeat(70),
    "",
  ],
  "a counter in front": (t, h, tick) => [`Tick ${tick}: ${track(t, h, { meet: "*" })}`],
  "other letters, in colour": (t, h) => [
    track(t, h, { marks: ["\x1b[32mS\x1b[0m", "\x1b[31mL\x1b[0m"], meet: "AUA" }),
  ],
  pictures: (t, h) => [track(t, h, { fill: "_", marks: ["🐢", "🐇"], meet: "💥" })],
  "wide squares": (t, h) => [track(t, h, { fill: "_ ", marks: ["T ", "H "], meet: "X " })],
  "a lane each": (t, h) => [`Tortoise: ${track(t, 0, {})}`, `Hare:     ${track(0, h, {})}`, ""],
  "labelled numbers": (t, h) => [`H = ${h} , T = ${t}`],
  sentences: (t, h, tick, moves) => [
    `After ${tick} seconds the hare is winning or losing.`,
    `The hare moves ${moves[1]} and is on square ${h} of 70.`,
    `Tortoise ${moves[0] > 0 ? "plods" : "slips"} to square ${t}`,
  ],
  "numbers and a track": (t, h) => [
    track(t, h, {}),
    `tortoise position: ${t}\thare position: ${h}`,
  ],
  "bare columns": (t, h, tick) => [
    `${String(tick).padStart(4)} ${String(h).padStart(4)} ${String(t).padStart(4)}`,
  ],
  "a table that names each move": (t, h, tick, moves) => [
    `| ${tick} | ${["Slip", "Slow plod", "Fast plod"][Math.sign(moves[0] - 1) + 1]} | ${t} | ${moves[1] > 0 ? "Hop" : "No hop"} | ${h} |`,
  ],
  "lanes and a legend": (t, h) => [
    track(t, 0, { fill: " ", marks: ["@"] }),
    track(0, h, { fill: " ", marks: ["", "&"] }),
    "@ = tortoise, & = hare",
  ],
  "bars with percentages": (t, h) =>
    Object.entries({ Tortoise: t, Hare: h }).map(([name, at]) => {
      const bar = "#".repeat(Math.min(at, 70)).padEnd(70, ".");
      return `${name.padEnd(9)}[${bar}] ${Math.floor((100 * at) / 70)}%`;
    }),
  arrays: (t, h) =>
    Object.entries({ Tortoise: t, Hare: h }).map(([name, at]) => {
      const squares = Array.from({ length: 70 }, (_, square) => +(square + 1 === Math.min(at, 70)));
      return `${name.padEnd(9)}[${squares.join(", ")}]`;
    }),
  "right to left": (t, h) => [
    [...track(t, h, { marks: ["🐢", "🐰"], meet: "💥" })].reverse().join(""),
  ],
  "another language": (t, h, tick) => [
    `Turno ${tick}`,
    `La liebre está en ${h}`,
    `La galápago está en ${t}`,
  ],
};

const announce = (t, h, finish) =>
  t >= finish && h >= finish
    ? ["It's a tie."]
    : [t >= finish ? "TORTOISE WINS!!! YAY!!!" : "Hare wins. Yuch."];

/** Some races' output. The options put faults in, or make choices that the exercise leaves open. */
export function printRaces(races, seed, layout, options = {}) {
  const {
    tortoise = TORTOISE,
    hare = HARE,
    start = 1,
    finish = 70,
    ending = announce,
    showsStart,
    oneDraw,
    clampsFinish,
    waitsForBoth,
  } = options;
  const {
    land = (from, squares) => Math.max(start, from + squares),
    banner = ["BANG !!!!!", "THE TORTOISE AND THE HARE ARE OFF, WHO WILL WIN?"],
  } = options;
  const draw = options.draw ?? dieOf(seed);
  const lines = [];
  for (let race = 0; race < races; race++) {
    let t = start;
    let h = start;
    lines.push(...banner, ...(showsStart ? layout(t, h, 0, [0, 0]) : []));
    for (let tick = 1; (waitsForBoth ? Math.min(t, h) : Math.max(t, h)) < finish; tick++) {
      const first = draw(10, tick);
      const moves = [tortoise[first - 1], hare[(oneDraw ? first : draw(10, tick)) - 1]];
      t = land(t, moves[0], race, tick);
      h = land(h, moves[1]);
      lines.push(
        ...layout(
          clampsFinish ? Math.min(t, finish) : t,
          clampsFinish ? Math.min(h, finish) : h,
          tick,
          moves,
        ),
      );
    }
    lines.push(...ending(t, h, finish));
  }
  return `${lines.join("\n")}\n`;
}

export function printDice(
  games,
  seed,
  {
    face = (die) => die(6),
    stops,
    count = (rolls) => rolls,
    line = (a, b, n) => `Roll ${n}: you rolled ${a} and ${b}, for a total of ${a + b}`,
    same,
  } = {},
) {
  const die = dieOf(seed);
  const matches = stops ?? ((a, b) => a * b === 10);
  const lines = [];
  for (let game = 0; game < games; game++) {
    lines.push("Enter two targets from 1 to 6: 2 5");
    for (let rolls = 1; rolls < 400; rolls++) {
      const a = face(die);
      const b = same ? a : face(die);
      lines.push(line(a, b, rolls));
      if (!matches(a, b)) continue;
      lines.push(`You got 2 and 5 after ${count(rolls)} rolls!`);
      break;
    }
  }
  return lines.join("\n");
}

const DERBY = {
  menu: (cash) =>
    `Wallet: $${cash.toFixed(2)}\n1 Turbo\n2 Gary\n3 Shelly\n4 Watch\n0 Quit\nYour pick? `,
  stake: () => "Stake: ",
  refusal: (bet) => `You cannot stake ${bet}.\n`,
  race: (name) => `Off they slide! First home is ${name}.\n`,
  bye: (cash) => `You leave with ${cash}.\n`,
};

/** Snail Races, which yields for each answer. `style` changes its wording, or its starting money. */
export function* snailRaces(fault, die, write, style = {}) {
  const { menu, stake, refusal, race, bye, staked, result, start = 200 } = { ...DERBY, ...style };
  let cash = start;
  write("Snail Derby 2026: 100 cm of thrills\n");
  while (cash > 0 || fault === "broke") {
    write(menu(cash));
    const choice = Number(yield);
    if (choice === 0) break;
    if ((choice > 4 || choice < 0) && fault !== "choice") continue;
    let bet = 0;
    let refused = false;
    while (choice !== 4) {
      write(stake(cash));
      bet = Number(yield);
      const enough =
        bet > 0 || (fault === "zero" && bet === 0) || (fault === "negative" && bet < 0);
      const most =
        { all: cash - 0.01, much: Infinity, start: Math.max(start, cash) }[fault] ?? cash;
      if ((fault === "once" && refused) || (enough && bet <= most)) {
        refused = false;
        break;
      }
      refused = true;
      write(refusal(bet, cash));
      if (style.backToMenu) break;
    }
    if (refused) continue;
    if (staked && choice !== 4) write(staked(cash - bet));
    const winner = die(3) - (fault === "never" ? 1 : 0);
    write(race(["Nobody", "Turbo", "Gary", "Shelly"][winner], die));
    if (choice === 4) cash -= fault === "watch" ? 1 : 0;
    else if (winner === choice) cash += bet * (fault === "win" ? 1 : 2);
    else cash -= fault === "loss" ? -bet : bet;
    if (result && choice !== 4) write(result(winner === choice, bet, cash));
  }
  write(bye(cash));
}
