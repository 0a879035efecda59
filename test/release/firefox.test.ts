// The page's main paths, in a second browser.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { installFromDebian, onPath } from "../../scripts/browser.js";
import { root } from "../../scripts/tools.js";
import { json } from "../command.ts";

const findFirefox = () => process.env.FIREFOX_PATH || onPath(["firefox", "firefox-esr"]);
if (!findFirefox()) installFromDebian("firefox-esr");
if (!findFirefox()) throw new Error("Install Firefox, or set FIREFOX_PATH to it.");
const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
afterAll(() => browser.close());

async function open(hash) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.setViewport({ width: 1366, height: 768 });
  await page.goto(pathToFileURL(join(root, "dist/snailfair.html")).href + hash);
  return {
    page,
    // A new button ignores clicks until it is marked ready.
    press: (name) =>
      page
        .locator(
          `::-p-xpath((//*[@data-ready]|//header//a|//label)[starts-with(normalize-space(), "${name}")])`,
        )
        .click(),
    shows: (text) =>
      expect.poll(() => page.$eval("main", (main) => main.textContent)).toContain(text),
  };
}

test("snails, with a reload", async () => {
  const { page, press, shows } = await open("#/snails?seed=demo&speed=10");
  await press("Bet on Speedy");
  await press("50.00");
  await shows("You have 300.00 dollars.");
  await page.reload();
  await press("Leave the races");
  await shows("Congratulations");
});

test("the race", async () => {
  const { press, shows } = await open("#/race?rules=sprint&seed=demo&speed=30");
  await press("Start");
  await shows("Tortoise wins after 69 ticks");
});

test("ants and words, from the entrance", async () => {
  const { page, press, shows } = await open("");
  await press("The Ants Go Marching");
  await press("Next verse");
  await shows("marching 2 by 2");
  await press("Words");
  await page.locator("#text").fill("wow oh amazing program");
  await shows("4.75");
});

test("dice", async () => {
  const { press, shows } = await open("#/dice?seed=demo&speed=30");
  await press("Roll until");
  await shows("It took 75 rolls");
});

test("a lab", async () => {
  const { press, shows } = await open("#/race/lab?rules=sprint&seed=demo&speed=instant");
  await press("1,000");
  await press("Reveal");
  await shows("Hare is the favourite, and wins 58.5%");
  await shows("1,000 races so far");
  await press("Watch");
  await press("The longest");
  await shows(
    `after ${json("simulate race --rules sprint --seed demo --trials 1000").longest.turns} ticks`,
  );
});
