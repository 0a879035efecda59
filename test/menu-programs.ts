// Programs of three amusements, written by a model as beginners write them. They share no code with the product.

const JS = {
  welcome: "",
  menu: "1. Ants\n2. Words\n3. Dice\n4. Quit\nYour choice: ",
  keys: ["1", "2", "3", "4"],
  prompt: "Type a word, or 'stop' to stop: ",
  versesPrompt: "How many verses? ",
  verses: "n <= verses",
  words: 'for (let word; (word = ask(PROMPT)) !== "stop"; ) words.push(word);',
  fresh: "words = [];",
  average: "(total / words.length).toFixed(2)",
  least: "Math.min(...lengths)",
  targets: "[target(), target()]",
  isBad: "value < 1 || value > 6",
  die: "1 + Math.floor(6 * Math.random())",
  goesOn: "!((a === x && b === y) || (a === y && b === x))",
  roll: '"You rolled " + a + " and " + b',
  closing: '"That took " + rolls + " rolls."',
  after: "",
};

/** A right program with both extra credits, but for the pieces of code that are changed. */
export function jsMenu(changes = {}) {
  const the = { ...JS, ...changes };
  return `const { readSync, writeSync } = require("node:fs");
const say = (text) => console.log(text);
const [PROMPT, KEYS] = ${JSON.stringify([the.prompt, the.keys])};
function ask(question) {
  writeSync(1, question);
  const typed = Buffer.alloc(999);
  const length = readSync(0, typed);
  if (length === 0) process.exit();
  return typed.toString("utf8", 0, length).trim();
}
function ants() {
  const verses = Number(ask("${the.versesPrompt}"));
  for (let n = 1; ${the.verses}; n++) {
    const line = "The ants go marching " + n + " by " + n + ",";
    say(line + " hurrah, hurrah\\n" + line + " hurrah, hurrah\\n" + line);
    say("The little one stops to nap\\nAnd they all go marching down to the ground\\n");
  }
}
let words = [];
function statistics() {
  ${the.fresh}
  ${the.words}
  const lengths = words.map((word) => word.length);
  const total = lengths.reduce((a, b) => a + b, 0);
  say("Words: " + words.length + "\\nAverage: " + ${the.average});
  say("Shortest: " + ${the.least} + "\\nLongest: " + Math.max(...lengths));
}
function target() {
  const value = Number(ask("A target (1-6): "));
  return ${the.isBad} ? target() : value;
}
function dice() {
  const [x, y] = ${the.targets};
  let a, b, rolls = 0;
  do {
    [a, b] = [${the.die}, ${the.die}];
    rolls++;
    say(${the.roll});
  } while (${the.goesOn});
  say(${the.closing});
}
${the.welcome}
for (let key; (key = ask(${JSON.stringify(the.menu)})) !== KEYS[3]; ) {
  ([ants, statistics, dice][KEYS.indexOf(key)] ?? (() => say("No such choice.")))();
  ${the.after}
}`;
}

const JAVA = {
  scanner: "IN",
  number: "in().nextInt()",
  word: "in().next()",
  average: "(double) letters / words",
  after: "",
};

/** Its sentinel is -1, and it has neither extra credit. */
export function javaMenu(changes = {}) {
  const the = { ...JAVA, ...changes };
  return `import java.util.*;
public class Lab5 {
  static final Scanner IN = new Scanner(System.in);
  static Scanner in() { return ${the.scanner}; }
  public static void main(String[] args) {
    System.out.println("Welcome to Lab 5, with 3 toys!");
    while (true) {
      System.out.println("Enter 1 for dice, 2 for the song, 3 for word lengths or 0 to leave");
      switch (${the.number}) {
        case 1: dice(); break;
        case 2: ants(); break;
        case 3: words(); break;
        case 0: System.exit(1);
      }
      ${the.after}
    }
  }
  static void ants() {
    System.out.println("Verses (1-256)?");
    for (int n = 1, verses = ${the.number}; n <= verses; n++) {
      String line = "The ants go marching " + n + " by " + n + ",";
      System.out.println(line + " hurrah, hurrah\\n" + line + " hurrah, hurrah\\n" + line);
      System.out.println("The little one stops to shut the door\\n");
    }
  }
  static void words() {
    int words = 0, letters = 0, least = 999, most = 0;
    while (true) {
      System.out.print("Word " + (words + 1) + " (-1 ends the list): ");
      String word = ${the.word};
      if (word.equals("-1")) break;
      words++;
      letters += word.length();
      least = Math.min(least, word.length());
      most = Math.max(most, word.length());
    }
    System.out.println(words + " words, from " + least + " to " + most + " letters, average " + ${the.average});
  }
  static void dice() {
    System.out.println("Die 1 target:");
    int x = ${the.number};
    System.out.println("Die 2 target:");
    int y = ${the.number}, a, b;
    do {
      a = (int) (Math.random() * 6) + 1;
      b = (int) (Math.random() * 6) + 1;
      System.out.println(a + " " + b);
    } while (a != x || b != y);
  }
}`;
}
