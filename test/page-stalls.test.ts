// Each stall, played to its end in a real browser.
import { describe, expect, test } from "vitest";
import { MOUNTAINS } from "../src/games/race/presets.ts";
import { Race } from "../src/games/race/race.ts";
import { json, snailfair } from "./command.ts";
import { button, open, openPaused, tabTo, textOf } from "./page.ts";

const byMouse = {
  press: (_, control) => control.click(),
  type: (_, field, text) => field.fill(text),
};
const byKeyboard = {
  async press(page, control) {
    await tabTo(page, control);
    await page.keyboard.press(
      (await control.evaluate((element) => element.tagName)) === "INPUT" ? "Space" : "Enter",
    );
  },
  async type(page, field, text) {
    await tabTo(page, field);
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(text);
  },
};

describe.each([
  ["mouse", byMouse],
  ["keyboard", byKeyboard],
])("by %s", (_, { press, type }) => {
  async function enter(stall, seed) {
    const page = await open("");
    await press(page, page.getByRole("link", { name: stall }));
    if (!seed) return page;
    await type(page, page.getByLabel("Seed", { exact: true }), seed);
    await press(page, button(page, "Use this seed"));
    await page.waitForURL(new RegExp(`seed=${seed}`));
    return page;
  }

  test("Snail Races", async () => {
    const page = await enter("Snail Races", "demo");
    await press(page, button(page, "Bet on Speedy"));
    await type(page, page.getByLabel("Or type an amount"), "1.000");
    await press(page, button(page, "Bet"));
    await textOf(page, ".question .reason").toContain("ambiguous");
    await press(page, button(page, "50.00"));
    await textOf(page, ".announcer").toMatch(
      /The winner is Speedy\s+You win 100.00 dollars.\s+You have 300.00/,
    );
    await press(page, button(page, "Just watch, no bet"));
    await textOf(page, ".announcer").toContain("The winner is Zippy");
    await press(page, button(page, "Leave the races"));
    await textOf(page, ".announcer").toContain("Congratulations");
    await press(page, button(page, "Play again"));
    await textOf(page, ".total").toContain("200.00");
  });

  test("Tortoise and Hare", async () => {
    const page = await enter("Tortoise and Hare", "0");
    await press(page, button(page, "Start"));
    await textOf(page, ".tick").toMatch(/[1-9]/);
    await press(page, button(page, "Skip to the finish"));
    await textOf(page, ".announcer").toContain("Tortoise wins after 1,803 ticks");
  });

  test("The Ants Go Marching", async () => {
    const page = await enter("The Ants Go Marching");
    await page.clock.install();
    await type(page, page.getByLabel("Verses"), "257");
    await textOf(page, ".ticket .reason").toContain("1 to 256");
    await type(page, page.getByLabel("Verses"), "2");
    await press(page, button(page, "Start marching"));
    await page.clock.runFor(46_000);
    await textOf(page).toContain("The end.");
    expect(await page.locator("#group use").count()).toBe(2);
    await press(page, button(page, "Copy the lyrics"));
    expect(`${await page.locator(".copied").inputValue()}\n`).toBe(snailfair("ants 2").out);
  });

  test("Word Statistics", async () => {
    const page = await enter("Word Statistics");
    await type(page, page.locator("#text"), "wow oh amazing <b>x</b>");
    await textOf(page, ".figures").toMatch(
      /Words\s+4\s+Average length\s+5.00\s+Minimum length\s+2 oh\s+Maximum length\s+8 <b>x<\/b>/,
    );
    expect(page.url()).toMatch(/#\/words$/);
  });

  test("Target Dice", async () => {
    const page = await enter("Target Dice", "0");
    const target = (which, face) =>
      page.getByRole("group", { name: `${which} target` }).getByRole("radio", { name: face });
    if (press === byMouse.press) await target("Second", "2").click();
    else {
      await tabTo(page, target("Second", "4"));
      for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    }
    await press(page, button(page, "Roll once"));
    await textOf(page, ".announcer").toBe("Roll 1: 5 and 6");
    await press(page, button(page, "Roll until they match"));
    await textOf(page, ".announcer").toBe("A match! It took 2 rolls.");
    await press(page, button(page, "Try again"));
    await textOf(page, ".count").toMatch(/^0/);
    await press(page, button(page, "Roll until they match"));
    await textOf(page).toContain(
      "With 1 roll, your latest try was quicker than 1 of 1 earlier try",
    );
    const { rolls } = json(
      `dice 3 2 --seed ${await page.getByLabel("Seed", { exact: true }).inputValue()}`,
    );
    expect(await page.locator(".rolls .unseen").allTextContents()).toEqual(
      rolls.map(([a, b], at) => `Roll ${at + 1}: ${a} and ${b}`),
    );
  });
});

test("a reload in the middle of a race loses nothing, and cannot undo the bet", async () => {
  const page = await open("#/snails?seed=demo&speed=0.01");
  await button(page, "Bet on Slick").click();
  await page.reload();
  await textOf(page, ".question [aria-current]").toBe("Bet on Slick");
  await button(page, "Bet on Slick").click();
  await button(page, "All").click();
  await textOf(page, ".announcer").toContain("And the snails are off");
  await textOf(page, ".total").toContain("200.00");
  await button(page, "Step").click();
  await page.reload();
  await textOf(page, ".lanes").toContain("1/10");
  await button(page, "Skip to the finish").click();
  await textOf(page, ".announcer").toMatch(/You lose 200.00 dollars.*Better luck next time/s);
});

test("the race's table of moves is shown on request, with the rows just drawn lit", async () => {
  const page = await open("#/race?seed=demo", { viewport: { width: 360, height: 640 } });
  const lit = () => page.locator(".move-tables [aria-current] th").allInnerTexts();
  expect(await page.locator(".move-tables").count()).toBe(0);
  await page.getByLabel("Show the moves").check();
  await textOf(page, ".move-tables").toMatch(/Fast plod\s+50.0%\s+\+3.*Big slip\s+10.0%\s+-12/s);
  expect(await lit()).toEqual([]);
  const race = new Race(MOUNTAINS, "demo");
  for (let tick = 0; tick < 4; tick++) {
    await button(page, "Step").click();
    await expect.poll(lit).toEqual(race.tick().runners.map(({ lastMove }) => lastMove.name));
  }
});

test("typed words end at the sentinel, a file does not, and the last bar has its label", async () => {
  const page = await open("#/words", { viewport: { width: 360, height: 640 } });
  const text = `one. ${"x".repeat(48)}\n...\ntwo\n . \nnot counted`;
  await page.locator("#text").fill(text);
  await textOf(page, ".figures").toMatch(/^Words\s+3\s/);
  await textOf(page).toContain("Nothing after it is counted.");
  await expect.poll(() => page.locator("svg text").allTextContents()).toContain("20+");
  const file = { name: "words.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await textOf(page, ".figures").toMatch(/^Words\s+5\s/);
});

test("two dice are shown, and are the terminal's", async () => {
  const page = await openPaused("#/snails?rules=two-dice&seed=demo");
  await button(page, "Just watch, no bet").click();
  const rolls = snailfair("snails --rules two-dice --seed demo", "13\n").out.match(/\d\+\d/g);
  for (const roll of rolls.slice(0, 5)) {
    await button(page, "Step").click();
    await textOf(page, ".rolled span").toContain(roll.replace("+", " + "));
  }
  await button(page, "Skip to the finish").click();
  await button(page, "Leave the races").click();
  await textOf(page, ".announcer").toContain("Thanks for playing");
});

test.each([
  [
    "blocked",
    () =>
      Object.defineProperty(window, "sessionStorage", {
        get: () => {
          throw new Error("denied");
        },
      }),
  ],
  [
    "corrupt",
    () => {
      Storage.prototype.getItem = () => '{"v":1,"answers":[7';
    },
  ],
])("%s storage does not stop play", async (_, sabotage) => {
  const page = await open("#/snails?seed=demo&speed=instant", {
    before: (page) => page.addInitScript(sabotage),
  });
  await button(page, "Bet on Speedy").click();
  await button(page, "10.00").click();
  await textOf(page, ".total").toContain("220.00");
});

test("the race fills the screen for a projector", async () => {
  const page = await open("#/race");
  await button(page, "Full screen").click();
  await button(page, "New race").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.className)).toBe("race");
});

test("the tune plays only when asked, and the line being sung is picked out", async () => {
  const page = await openPaused("#/ants?verses=1");
  await page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.stop = () => window.notes++;
  });
  await button(page, "Start marching").click();
  await page.clock.runFor(12_000);
  await textOf(page, ".verse [aria-current=true]").toBe("The little one stops to tie his shoe");
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await page.getByLabel("Play the tune").check();
  await page.clock.runFor(2000);
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(2);
  await page.emulateMedia({ media: "print" });
  await textOf(page, "body").toMatch(
    /^The Ants Go Marching\s+The ants go marching 1 by 1.*BOOM!$/s,
  );
});

test("words come from a file, a drop or a very long paste", async () => {
  const page = await open("#/words");
  const choose = (name, buffer) =>
    page.locator("[type=file]").setInputFiles({ name, buffer, mimeType: "text/plain" });
  await choose("novel.txt", Buffer.from(`\ufeff${"Crème brûlée. ".repeat(100_000)}`, "utf16le"));
  await textOf(page).toMatch(/Counted novel.txt.*200,000.*5.50/s);
  await choose("essay.pdf", Buffer.from("%PDF-1.4"));
  await textOf(page, "main .reason").toContain("This is a PDF");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["one two three"], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await textOf(page, ".figures").toMatch(/^Words\s+3\s/);
  await page.locator("#text").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "snail ".repeat(500_000));
    box.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await textOf(page, ".figures").toContain("500,000");
});
