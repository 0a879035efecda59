// Target Dice and The Ants Go Marching, as beginners print them. They share no code with the product.

import { dieOf } from "./students.js";

const ask = (a, b) => `Enter first target (1-6): ${a}\nEnter second target (1-6): ${b}\n`;
const piped = () => "Enter first target (1-6): Enter second target (1-6): ";
const bare = (a, b) => `${a} ${b}\n`;
const WORDS = "zero one two three four five six seven".split(" ");

const stamped = (text) =>
  text
    .split("\n")
    .map((line, at) => `[${new Date(1772359200000 + 1300 * at).toISOString()}] ${line}`)
    .join("\n");

/** Each says how a game opens, shows a roll, and closes. */
export const DICE_LAYOUTS = {
  "numbered rolls": {},
  "answers that are not echoed": { open: piped },
  "answers on their own lines": { open: (a, b) => `Target 1?\n${a}\nTarget 2?\n${b}\n` },
  "bare numbers": { roll: bare },
  "bare numbers after bare answers": { open: (a, b) => `Targets?\n${a} ${b}\n`, roll: bare },
  "bare numbers after a prompt": { open: piped, roll: bare },
  "a bare number a line": { roll: (a, b) => `${a}\n${b}\n\n` },
  "a line for each die": { open: piped, roll: (a, b) => `First die: ${a}\nSecond die: ${b}\n` },
  "numbered dice and a total": { roll: (a, b) => `Die 1: ${a}\nDie 2: ${b}\nSum: ${a + b}\n` },
  "a table": { roll: (a, b, n) => `|${`${n}`.padStart(3)}| ${a} | ${b} | ${a + b} |\n` },
  "a game to a line": { roll: (a, b) => `(${a}, ${b}) `, close: (n) => `\nRolls: ${n}\n` },
  pictures: { roll: (a, b) => `${[..."0⚀⚁⚂⚃⚄⚅7"][a]} ${[..."0⚀⚁⚂⚃⚄⚅7"][b]}\n` },
  words: { roll: (a, b) => `You threw a ${WORDS[a]} and a ${WORDS[b]}\n` },
  remarks: { roll: (a, b) => `Rolling...\nGot ${a}-${b}\n${a === b ? "Doubles!\n" : ""}` },
  "the targets on every line": { roll: (a, b, _, [x, y]) => `Want ${x}, ${y}. Got ${a}, ${b}\n` },
  "a verdict after each roll": {
    roll: (a, b, _, __, done) => `You rolled ${a} and ${b}. ${done ? "Yes!" : "Try again."}\n`,
  },
  "the last roll said again": {
    close: (n, a, b) => `Final Roll ${n}: ${a} and ${b}\n${n} tries\n`,
  },
  timestamps: { finish: stamped },
  "an editor's closing line": {
    close: (n) => `${n} roll${n > 1 ? "s" : ""}\n\nProcess returned 0 (0x0)   time : 2.${n} s\n`,
  },
  Spanish: {
    open: (a, b) => `Juego de dados\nObjetivos (de 1 a 6): ${a} ${b}\n`,
    roll: (a, b) => `Dado 1 = ${a}, dado 2 = ${b}\n`,
    close: (n) => `¡Lo lograste en ${n} intentos!\n`,
  },
  Turkish: {
    open: () => "Hedefleri girin: ",
    roll: (a, b, n) => `${n}. atış: ${a} ve ${b}\n`,
    close: (n) => `${n} atışta bulundu\n`,
  },
  Chinese: {
    open: () => "请输入目标：",
    roll: (a, b) => `骰子：${a}和${b}\n`,
    close: (n) => `共掷了${n}次\n`,
  },
};

/** A game for each pair of targets. The options are a layout's, or put faults in. */
export function playDice(games, seed, options = {}) {
  const {
    open = ask,
    roll = (a, b, n) => `Roll ${n}: ${a} and ${b}\n`,
    close = (n) => `It took ${n} rolls.\n`,
    finish = (text) => text,
    face = (die) => die(6),
    second = (_, die) => face(die),
    stops = (a, b, [x, y]) => (a === x && b === y) || (a === y && b === x),
    count = (rolls) => rolls,
  } = options;
  const die = dieOf(seed);
  let text = "";
  let total = 0;
  for (const targets of games) {
    text += open(...targets);
    for (let rolls = 1; rolls < 1000; rolls++) {
      const a = face(die);
      const b = second(a, die);
      const done = stops(a, b, targets, die);
      total++;
      text += roll(a, b, rolls, targets, done);
      if (!done) continue;
      text += close(count(rolls, total), a, b);
      break;
    }
  }
  return finish(text);
}

/** Each has its criterion, and words from what should be said. */
export const DICE_FAULTS = {
  "a face of 0": ["faces", "shows 0", { face: (die) => die(7) - 1 }],
  "no sixes": ["faces", "A 6 comes 0 times", { face: (die) => die(5) }],
  "rolling on": [
    "stopping",
    "rolls on",
    { stops: (a, b, [x, y], die) => a * b === x * y && die(2) === 1 },
  ],
  "stopping at one target": ["stopping", "stops", { stops: (a, b, [x, y]) => a === x || b === y }],
  "stopping at the sum": ["stopping", "stops", { stops: (a, b, [x, y]) => a + b === x + y }],
  "a count from 0": ["count", "but it made", { count: (rolls) => rolls - 1 }],
  "a count from 2": ["count", "but it made", { count: (rolls) => rolls + 1 }],
  "a count that is never set back": ["count", "but it made", { count: (_, total) => total }],
};

const english = (n) => `The ants go marching ${n} by ${n}`;
const inWords = (words, line) => (n) => line(words.split(" ")[n]);

/** Each says how a song opens, and how a verse's first three lines go. */
export const SONG_LAYOUTS = {
  plain: {},
  "no prompt": { open: () => "" },
  "an answer that is not echoed": { open: () => "How many verses (1-256)? " },
  headings: { heading: (n, of) => `Verse ${n} of ${of}\n` },
  "headings like answers": { open: () => "How many?\n", heading: (n) => `Verse: ${n}\n` },
  "an editor's closing line": {
    march: (n) => `Ants march ${n}x${n}`,
    close: "Process returned 0 (0x0)   execution time : 0.031 s\n",
  },
  timestamps: { finish: stamped },
  "English words": { march: inWords(WORDS.join(" "), english) },
  "the number once": { march: (n) => `The ants march in rows of ${n}` },
  Spanish: { march: (n) => `Las hormigas marchan de ${n} en ${n}` },
  Turkish: { march: (n) => `Karıncalar ${n}'${n % 4 === 2 ? "şer" : "er"} ${n}'er yürür` },
  Chinese: { open: (n) => `几段？${n}\n`, march: (n) => `蚂蚁${n}个接${n}个地前进` },
  "French words": {
    march: inWords("zéro un deux trois quatre cinq six sept", (n) => `Elles vont ${n} par ${n}`),
  },
  "Turkish words": {
    march: inWords(
      "sıfır birer ikişer üçer dörder beşer altışar yedişer",
      (n) => `${n} ${n} gider`,
    ),
  },
  "Chinese words": { march: inWords("零 一 两 三 四 五 六 七", (n) => `蚂蚁${n}个接${n}个地前进`) },
};

/** One run that was asked for so many verses, and sang these. */
export function sing(asked, numbers, layout = {}) {
  const {
    open = (n) => `How many verses? ${n}\n`,
    heading = () => "",
    march = english,
    close = "",
    finish = (text) => text,
  } = layout;
  const verses = numbers.map(
    (n) =>
      `${heading(n, asked)}${`${march(n)}, hurrah, hurrah\n`.repeat(2)}${march(n)},\nThe little one stops to tie his shoe\nAnd they all go marching down to the ground\nTo get out of the rain, BOOM! BOOM! BOOM!\n\n`,
  );
  return finish(open(asked) + verses.join("") + close);
}
