// Every screen, on a phone, in a made-up language: no English is left, and nothing is cut off.
// Whatever a user types here is in Greek or in digits, so that it needs no excuse.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { buildPages } from "../scripts/build-page.js";
import { entryFor, readCatalogues } from "../scripts/catalogues.js";
import { TABLE_FILE } from "../src/formats/commands.ts";
import { CUSTOM, PRESETS } from "../src/formats/rules/rules.ts";
import { Ants } from "../src/games/ants/ants.ts";
import { scratch } from "./command.ts";
import { CATALOGUE, CODE, lengthOf, madeUp } from "./made-up-language.ts";
import { button, link, open, showPanel } from "./page.ts";
import { cutOff, englishLeft, outOfSight } from "./screen-faults.ts";
import { LAYOUTS, printDice, printRaces } from "./students.js";

const NOT_ENGLISH = {
  // Commands, keys, links, a program's own lines, the letter blocks, and each language's own name.
  elements: "code, kbd, .copied, .own-lines .line, .own-lines .line *, .letter, .language option",
  words: [
    ...[...PRESETS.map(({ name }) => name), CUSTOM, TABLE_FILE].map((id) => `\\b${id}\\b`),
    // The lines of code that the checker suggests.
    "\\n *(Java|Python|C): .*",
    // A test card's words to type, and what it quotes from a program that follows the English brief.
    "^(snail|wow, oh, amazing, program|tortoise, hare),",
    "“[^”]*”",
    '"(The ants go marching|To get out of the rain)[^"]*"',
    // The third trial's seed, a sheet's columns, and the marks that a program printed.
    "\\b[a-z]{8}-3$",
    "\\b[ABC]\\b",
    '"(T|H|OUCH)"',
  ].join("|"),
};

const LAYOUT = {
  // The user's own sheet, class and output, and a table with a column for each of twelve snails.
  mayScroll: ".sheet-grid, .table-box:has(.groups), .own-lines, .table-box:has(th:nth-child(13))",
  // Numbers on the ground, and a racer's cry, move about with the picture.
  scenery: ".square-number, .shout",
  // This card is meant to cover the track.
  onTop: ".pop-up",
};

/** What the page says while it works. */
const BUSY = ["Calculating...", "Checking...", "Running...", "Trying other lengths..."].map(madeUp);

beforeAll(() => buildPages(scratch, { [CODE]: CATALOGUE }));

async function faultsOf(page, main) {
  await page.waitForFunction(
    (busy) => !busy.some((words) => document.querySelector("main").textContent.includes(words)),
    BUSY,
  );
  const hidden = main ? await page.evaluate(outOfSight, main) : [];
  await page.evaluate(async () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    for (const popping of document.querySelector(".prize")?.getAnimations() ?? []) popping.finish();
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  });
  const english = await page.evaluate(englishLeft, NOT_ENGLISH);
  return [...hidden, ...english, ...(await page.evaluate(cutOff, LAYOUT))];
}

/** One load of the page, with ways to use it by the English names of its controls. */
async function visitor() {
  const page = await open("", {
    address: pathToFileURL(join(scratch, "snailfair.html")).href,
    viewport: { width: 360, height: 640 },
    locale: CODE,
  });
  const field = (label) => page.getByLabel(madeUp(label)).first();
  return {
    page,
    field,
    go: (hash) =>
      page.evaluate(
        (hash) =>
          new Promise((arrived) => {
            addEventListener("popstate", () => requestAnimationFrame(arrived), { once: true });
            location.hash = hash;
          }),
        hash,
      ),
    async press(...names) {
      for (const name of names) await button(page, madeUp(name)).first().click();
    },
    choose: (name) => showPanel(page, madeUp(name)),
    async enter(label, text) {
      await field(label).fill(text);
      await field(label).press("Enter");
    },
    /** `sign` is something that only the wanted screen has, and `main` is its main control. */
    async see(screen, sign, main) {
      await page.locator(sign).first().waitFor({ state: "attached" });
      expect.soft(await faultsOf(page, main), screen).toEqual([]);
    },
  };
}

const saying = (english) => `main :text("${madeUp(english)}")`;

test("the made-up language is about 40% longer than English, and longer than German", () => {
  const total = (catalogue) =>
    Object.keys(CATALOGUE).reduce(
      (sum, key) => sum + lengthOf(catalogue[key] ?? entryFor(key).msgid),
      0,
    );
  expect(total(CATALOGUE) / total({})).toBeGreaterThan(1.35);
  expect(total(CATALOGUE)).toBeGreaterThan(total(readCatalogues().de));
});

test("the entrance, damaged links, and the snails with betting on and off", async () => {
  const { page, go, press, field, enter, see } = await visitor();
  await see("entrance", ".booths", ".booths a");
  await enter("Open a link", "7");
  await see("not a link", "footer .reason:not(:empty)");
  for (const damaged of ["#/race?v=9", "#/race?rules=custom&table=7", "#/7"]) {
    await go(damaged);
    await see(damaged, "main [role=alert]", "main a");
  }
  await go("#/snails?seed=1&speed=0.01");
  await see("snails before", ".snail", ".snail");
  await page.locator(".snail").first().click();
  await see("stakes", ".stakes");
  await enter("Or type an amount", "99999");
  await see("too high a stake", ".stakes .reason:not(:empty)");
  await press("Close");
  await see("stakes closed", ".question .hint");
  await page.locator(".snail").first().click();
  await enter("Or type an amount", "10");
  await press("Stop", "Step");
  await field("Who is winning now?").check();
  await see("snails during", ".lanes .chance", ".question button");
  await press("Skip to the finish", "Share these rules");
  await see("snails after", ".won");
  await page.locator(".question button").last().click();
  await see("snails left", saying("Play again"));
  await press("Use this seed");
  await see("snails started again", ".way-back");

  await go("#/snails?rules=two-dice&seed=1&speed=0.01&guess=1");
  await see("guessing before", ".crowd", ".snail");
  await page.locator(".snail").nth(5).click();
  await press("Stop", "Step");
  await see("guessing during", ".yours");
  await press("Skip to the finish");
  await see("guessing after", ".won");

  await go("#/snails?rules=two-dice&steps=2&real=1&seed=1");
  await see("real dice before", ".taps", ".taps button");
  await press("7", "6", "Undo");
  await enter("Or type the roll", "99");
  await see("real dice during", "main .reason:not(:empty)");
  await press("7");
  await see("real dice after", ".won");
});

test("the race, the ants, the words and the dice", async () => {
  const { page, go, press, choose, field, see } = await visitor();
  await go("#/race?seed=1&speed=0.01");
  await see("race before", ".standings", "button.main");
  await press("Skip to the finish");
  await see("race after", ".prize");
  await go("#/race?rules=sprint&seed=1&speed=0.01");
  await field("Who is winning now?").check();
  await field("Show the moves").check();
  await press("Step", "Step", "Step");
  await see("race during", ".winning li");
  await field("Who is winning now?").uncheck();
  await field("Show the moves").uncheck();
  await go("#/race/lab?rules=sprint&seed=1&speed=0.01");
  await choose("Change the rules");
  const moves = ["Άλφα", "Βήτα", "Γάμμα", "Δέλτα"].map((name) => `${name},Βήμα,1,2`);
  await page.locator("#editor textarea").fill(["racer,move,weight,squares", ...moves].join("\n"));
  await press("Use this table");
  await see("a pasted table", ".editor tr:nth-child(4):last-child");
  await link(page, madeUp("Play the game")).click();
  await press("Step");
  await see("a crowd", ".name-tag", "button.main");

  await go("#/ants");
  await see("ants before", ".verse", "button.main");
  await press("Start marching");
  await see("ants during", ".marching");
  await press("Stop");
  await field("The little one does something new each time").click();
  await press("Next verse", "Share this song");
  await see("ants after", ".copied");

  await go("#/words");
  await see("words before", "#text", "#text");
  await page.locator("#text").fill("ένα δύο τρία σαλιγκάρια\n.");
  await see("words after", ".plot");

  await go("#/dice?a=6&b=6&seed=1&speed=instant");
  await see("dice before", ".felt", "button.main");
  await press("Roll once");
  await see("dice during", ".rolls li");
  await press("Roll until they match");
  await see("dice after", ".match");
});

test.each([
  ["snails", "rules=two-dice", "7"],
  ["snails", "rules=classic&guess=1", madeUp("Zippy")],
  ["race", "rules=sprint", madeUp("Hare")],
  ["dice", "a=3&b=4", undefined],
])("each panel of the lab for %s, with %s", async (game, rules, winner) => {
  const { page, go, press, choose, field, enter, see: seeAny } = await visitor();
  const see = (screen, ...rest) => seeAny(`${game} ${rules} ${screen}`, ...rest);
  await go(`#/${game}/lab?${rules}&seed=1&speed=0.01`);
  await see("before", ".thirds", ".amounts button");
  await choose("Why?");
  await see("why hidden", ".reveal");
  await choose("Guess and run");
  if (winner) await page.locator(".thirds select").selectOption({ index: 1 });
  await page.locator(".thirds input").first().fill("30");
  await press("Run 100", "Reveal");
  await see("revealed", ".diamond");
  await choose("Why?");
  await see("why", ".halves .plot");
  if (rules === "rules=two-dice") {
    await choose("The bet");
    await see("bet", saying("Is the bet fair?"));
    await page.locator(".halves select").first().selectOption({ index: 6 });
    await see("backed", ".halves table");
  }

  await choose("Our results");
  await see("no results", ".ours");
  for (const _ of [1, 2]) {
    if (winner) await page.locator(".taps button", { hasText: winner }).click();
    else await enter("Rolls that a game took", "12");
    await press("Add a group");
  }
  await see("results", ".pooled .diamond");

  await choose("Worksheet");
  await field("With the teacher's answers").check();
  await see("worksheet", ".paper + .paper");

  await choose("Watch");
  await see("watch", saying("Watch a trial"));
  await go(`#/${game}/lab?${rules}&seed=1&speed=0.01&trials=100&watch=3`);
  await see("trial", ".watching", "button.main");

  await go(`#/${game}/lab?${rules}&seed=1`);
  await choose("Change the rules");
  await see("rules", "#editor");
  if (!winner) return;
  await press("Reveal");
  await page.locator(".editor tbody input").nth(2).fill("?");
  await see("mistake", "#editor [aria-invalid=true]");
});

test("a sheet's preview, its question and its mistakes, and a pasted table", async () => {
  const { page, go, press, choose, field, see } = await visitor();
  const [snail, total] = [madeUp("Snail"), madeUp("Total")];
  const paste = (text) => field("Or paste a sheet").fill(text);
  await go("#/snails/lab?rules=two-dice&seed=1");
  await choose("Our results");
  await paste(`${snail},Άλφα,Βήτα\n6,2,31\n7,3,57\n8,4,12`);
  await see("question", ".preview .asking");
  await paste("6,2\nΆλφα,1\n7,5");
  await see("wrong row", ".sheet-grid .wrong");
  await paste(`6,2\n7,30\n8,4\n${total},36`);
  await press("Yes, that is right");
  await see("preview", ".comes-to");
  await press("Add these results", "Share these results");
  await see("added", ".groups");
  await choose("Change the rules");
  await press("Reveal", "Make it fair");
  await see("made fair", ".evenness");
  await page.locator("#editor textarea").fill("Άλφα,?\nΒήτα,1");
  await press("Use this table");
  await see("bad table", "#editor .reason:not(:empty)");
  await page.locator("#editor textarea").fill("snail,chance\nΆλφα,50%\nΒήτα,50%");
  await see("mended table", "#editor .lines:not(:empty)");
  await press("Lesson plan");
  await see("lesson plan", ".plan");
  await choose("Change the rules");
  await link(page, madeUp("Roll a die 600 times")).click();
  await see("one die", saying("What comes up most often?"));
  await choose("Worksheet");
  await see("one die's worksheet", ".paper");
});

test("the list of classes, and the questions about another class's results", async () => {
  const { page, go, press, field, see } = await visitor();
  const lab = "#/snails/lab?rules=two-dice&seed=1";
  const shared = `${lab}&results=["wins",["1","Άλφα",6,2]]`;
  await go(shared);
  await go(shared);
  await see("a link that is counted", ".asking");
  await press("Do not add", "Undo");
  await see("undone", ".news:not(:empty)");
  const sheet = `6,2\n7,30\n8,4\n${madeUp("Total")},36`;
  await press("Redo");
  await field("Or paste a sheet").fill(sheet);
  await press("Yes, that is right", "Add these results", "New class");
  await go(shared);
  await see("another class's link", ".asking");
  await press("Do not add");
  await field("Or paste a sheet").fill(sheet);
  await press("Yes, that is right");
  await see("another class's sheet", ".preview .asking");
  await press("Discard");
  await page.locator(".class-list [type=radio]").first().check();
  await press("Delete this class");
  await see("deleting a class", ".class-list .asking");
});

test("the checker", async () => {
  const { page, go, press, choose, see } = await visitor();
  const paste = (text) => page.locator("#output").fill(text);
  const openFiles = (...texts) =>
    page.locator("[type=file][multiple]").setInputFiles(
      texts.map((text, place) => ({
        name: `${place}`,
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      })),
    );
  await go("#/check");
  await see("checker", "#output", ".checking button");
  await press("Try a sample");
  await see("a fault", ".verdict.fail");
  await paste("ένα δύο τρία");
  await see("unreadable", ".verdict.unreadable");
  await openFiles(printRaces(9, 1, LAYOUTS.dashes), printRaces(1, 1, LAYOUTS.dashes));
  await page.locator(".programs button").first().click();
  await see("a class", ".program-name");
  await go("#/dice/check");
  await openFiles(printDice(20, 1));
  await see("a pass", ".verdict.pass");
  await choose("Ants");
  await openFiles(new Ants(2).sing());
  await see("a song", `main:has-text("${madeUp("The Ants Go Marching")}") .verdict.pass`);
  for (const exercise of ["Words", "Snails"]) {
    await choose(exercise);
    await see(exercise, ".test-card[open]");
  }
  await go("#/snails/check?guess=1");
  await see("snails without betting", "main > p.card");
});

test("each kind of fault is found", async () => {
  const { page } = await visitor();
  const long = madeUp("Snail races all day");
  const narrow = "width:40px;white-space:nowrap";
  const faults = [
    ["<p>Snail</p>", /^English: Snail/],
    ['<p class="unseen" role="status">Snail</p>', /^English: Snail/],
    ['<svg><text y="20">Snail</text></svg>', /^English: Snail/],
    ...["aria-label", "title", "placeholder", "alt", "value"].map((name) => [
      `<input ${name}="Snail">`,
      /^English: Snail/,
    ]),
    ["<code>[object Object]</code>", /^not worded/],
    ["<button></button>", /^not worded/],
    ['<p data-css="min-width:400px">1</p>', /^the page scrolls/],
    [`<p data-css="${narrow};overflow:hidden;text-overflow:ellipsis">${long}</p>`, /^clipped/],
    [`<p data-css="width:40px;height:20px;overflow:hidden">${long}</p>`, /^clipped/],
    [`<div class="table-box" data-css="${narrow}">${long}</div>`, /^clipped/],
    [`<select data-css="${narrow}"><option>${long}</option></select>`, /^clipped/],
    [`<input data-css="${narrow}" placeholder="${long}">`, /^clipped/],
    [`<textarea data-css="width:40px" placeholder="${long}"></textarea>`, /^clipped/],
    [`<svg width="40"><text y="20">${long}</text></svg>`, /^clipped/],
    ['<svg><text y="20">1…2</text></svg>', /^shortened/],
    [`<button data-css="${narrow};margin-left:99px">${long}</button>`, /^spills/],
    [`<p>${long}</p><p data-css="margin-top:-1.2em">${long}</p>`, /^lies over/],
    ['<p data-css="height:640px"></p>', /^out of sight/],
  ];
  // The page's security policy forbids a style attribute, but not a style set by a script.
  const plant = (html) =>
    page.evaluate((html) => {
      const main = document.querySelector("main");
      main.innerHTML = `<div class="planted">${html}</div><a>1</a>`;
      for (const element of main.querySelectorAll("[data-css]"))
        element.style.cssText = element.dataset.css;
    }, html);
  await plant(long);
  expect(await faultsOf(page, "main > a")).toEqual([]);
  for (const [html, fault] of faults) {
    await plant(html);
    expect(await faultsOf(page, "main > a"), html).toContainEqual(expect.stringMatching(fault));
  }
  await plant("");
  await page.evaluate(() => {
    document.title = "Snail";
  });
  expect(await faultsOf(page)).toEqual(["English: Snail"]);
});
