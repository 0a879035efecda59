// The race on a projector, on a phone and in an old Safari.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { readRules } from "../dist/index.js";
import { writeLink } from "../src/formats/links/links.ts";
import { button, open, textOf } from "./page.ts";

/** A race in which all move alike, and so stay in one heap and tie. */
function heapOf(names, length) {
  const rows = names.map((name) => `${name},Plod,100%,1`);
  const read = readRules(["racer,move,chance,squares", ...rows].join("\n"));
  return writeLink({
    stall: "race",
    seed: "demo",
    rules: { ...read.rules, length, laps: 2 },
  });
}
const FIVE = ["Tortoise", "Hare", "Snail", "Wilhelmina Mouse", "Fox"];

function faultsInView() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const scene = box(document.querySelector(".scene"));
  const hidden = all(".name-tag").filter(
    (tag) =>
      box(tag).top < scene.top ||
      all(".name-tag, .close-up").some((other) => other !== tag && meet(box(tag), box(other))),
  );
  const cut = all(".standings span").filter(
    (spot) =>
      spot.scrollWidth > spot.clientWidth || box(spot).right > box(spot.closest("li")).right,
  );
  return [...hidden, ...cut].map((element) => element.textContent);
}

test.each([
  [360, 640, 16],
  [1366, 768, 24],
  [1920, 1080, 24],
])("at %i pixels five racers' tags and laps can be read", async (width, height, tagHeight) => {
  const options = { viewport: { width, height }, reducedMotion: "reduce" };
  const page = await open(heapOf(FIVE, 12), options);
  const tag = await page.locator(".name-tag").first().boundingBox();
  expect(tag.height).toBeGreaterThanOrEqual(tagHeight);
  for (let tick = 0; tick < 12; tick++) {
    expect(await page.evaluate(faultsInView)).toEqual([]);
    await page.keyboard.press("n");
  }
});

test("a racer called Snail is drawn as the fair's snails are", async () => {
  const page = await open(heapOf(["Snail", "Fox"], 12));
  const snail = await page.locator(".brand .icon").innerHTML();
  expect(await page.locator(".standings .icon").first().innerHTML()).toContain(snail);
});

test("Watch again stays in full screen", async () => {
  const page = await open("#/race?rules=sprint&seed=demo");
  for (const name of ["Full screen", "Skip to the finish", "Watch again"])
    await button(page, name).click();
  await textOf(page, ".tick").toMatch(/\s[1-9]$/);
  expect(await page.evaluate(() => document.fullscreenElement?.className)).toBe("race");
});

test("the live chances include a tie, where there can be one", async () => {
  const page = await open("#/race?rules=sprint&seed=demo");
  await page.getByLabel("Who is winning now?").check();
  await textOf(page, ".winning").toMatch(/40.9%\s+Hare\s+58.5%\s+A tie\s+0.[567]%$/);
  await page.goto(page.url().replace(/#.*/, heapOf(["Ann", "Bo"], 12)));
  await button(page, "Skip to the finish").click();
  await textOf(page, ".winning").toMatch(/^Ann\s+0%\s+Bo\s+0%\s+A tie\s+100%$/);
  await page.goto(page.url().replace(/#.*/, "#/snails?rules=two-dice&seed=demo"));
  await button(page, "Just watch, no bet").click();
  await textOf(page, ".winning").not.toContain("A tie");
});

test("on a phone the race and its chances fit one screen", async () => {
  const page = await open("#/race?seed=demo&rules=sprint", {
    viewport: { width: 360, height: 640 },
  });
  await page.getByLabel("Who is winning now?").check();
  const chances = await page.locator(".winning").boundingBox();
  const scene = await page.locator(".scene").boundingBox();
  expect(chances.y + chances.height - scene.y).toBeLessThan(560);
});

test("a worker starts in a browser that does not know worker-src, as Safari 15.4 does not", async () => {
  const folder = mkdtempSync(join(tmpdir(), "snailfair-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "page.html");
  writeFileSync(
    file,
    readFileSync("dist/snailfair.html", "utf8").replace("worker-src blob:; ", ""),
  );
  const page = await open("#/race/lab?trials=10", { address: pathToFileURL(file).href });
  await textOf(page).toContain("10 races so far");
});
