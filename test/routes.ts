// Every route of the page, a way to play it, and what must hold of its look.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";
import { button, open, showPanel, textOf } from "./page.ts";

const press =
  (...names) =>
  async (page) => {
    for (const name of names) await button(page, name).first().click();
  };

async function useLab(page) {
  await press("Run 100", "Reveal")(page);
  await textOf(page).toMatch(/sample of 100/s);
}

async function explain(page) {
  await showPanel(page, "Why?");
  await press("Reveal")(page);
  await textOf(page).toMatch(/Why.*Why/s);
  await textOf(page).not.toMatch(/Calculating|Trying other/);
}

async function spoilTheRules(page) {
  await press("Reveal")(page);
  await showPanel(page, "Change the rules");
  await page.getByLabel("Chance, row 1").fill("?");
  await textOf(page, "#editor").toContain("Until this is mended");
}

async function enterResults(page) {
  await showPanel(page, "Our results");
  await press("7", "Add a group", "6", "Reveal")(page);
  await textOf(page).toContain("Our class");
}

/** Each route, its main control, and a way to play it. */
export const ROUTES = [
  ["#/", ".booths a", () => {}],
  ["#/snails?seed=demo&speed=instant", ".snail", press(/Zippy/, /^10.00|Just watch/, /Speedy/)],
  ["#/snails?rules=two-dice&seed=demo&speed=0.01", ".snail", press(/Just watch/, "Stop")],
  ["#/race?seed=demo", "button.main", press("Skip to the finish", "Share these rules")],
  ["#/ants?verses=256", "button.main", press("Next verse", "Copy the lyrics")],
  ["#/words", "#text", (page) => page.locator("#text").fill(`one ${"x".repeat(99)}`)],
  ["#/dice?seed=demo&speed=instant", "button.main", press("Roll until they match")],
  ["#/snails/lab?rules=two-dice", ".amounts button", useLab],
  ["#/snails/lab?rules=difference", ".amounts button", explain],
  ["#/race/lab?rules=sprint", ".amounts button", spoilTheRules],
  ["#/snails/lab?rules=two-dice&seed=a", ".amounts button", enterResults],
  ["#/snails?rules=two-dice&real=1", ".taps button", press("7", "Undo")],
  ["#/snails/lab?rules=two-dice&seed=b", ".amounts button", (page) => showPanel(page, "Worksheet")],
  ["#/dice/lab?seed=demo", ".amounts button", useLab],
  ["#/snails/lab?watch=3&speed=0.01", "button.main", press("Skip to the finish")],
  [
    "#/check",
    "#output",
    async (page) => {
      await press("Try a sample")(page);
      await page.locator(".verdict").waitFor();
    },
  ],
  ["#/race?v=9", "main a", () => {}],
];

export async function openEverything(page) {
  await page.locator("details").evaluateAll((all) => {
    for (const details of all) details.open = true;
  });
  await page.evaluate(() =>
    Promise.all(
      document
        .querySelector(".prize")
        ?.getAnimations()
        .map(({ finished }) => finished) ?? [],
    ),
  );
}

async function violations(page) {
  // Only violations are wanted in full: describing every element that passes is most of axe's time.
  const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options(options).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`),
  );
}

export const LOOKS = [
  { colorScheme: "light", width: 1366, height: 768, otherSize: [1920, 1080] },
  { colorScheme: "dark", width: 360, height: 640, otherSize: [800, 600] },
];

/** Plays a route at both of a look's sizes. Axe scans it after the game, and before it if asked. */
export async function expectFitAndAccessible(
  [route, main, play],
  look,
  { scanBefore = false } = {},
) {
  const { colorScheme, width, height, otherSize } = look;
  const page = await open(route, { colorScheme, viewport: { width, height } });
  async function atBothSizes(check) {
    for (const [across, down] of [otherSize, [width, height]]) {
      await page.setViewportSize({ width: across, height: down });
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      await check(across, down);
    }
  }
  await atBothSizes(async (_, down) => {
    const control = await page.locator(main).first().boundingBox();
    expect(control.y + control.height).toBeLessThanOrEqual(down);
  });
  if (scanBefore) expect(await violations(page)).toEqual([]);
  await play(page);
  await openEverything(page);
  await atBothSizes(async (across) => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(across);
  });
  expect(await violations(page)).toEqual([]);
}
