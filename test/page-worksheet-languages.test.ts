// The worksheet's tally, copied into a sheet with its own headings and labels, in each language.
import { describe, expect, test } from "vitest";
import { readCatalogues } from "../scripts/catalogues.js";
import { compare, preset } from "../src/index.ts";
import { open, showPanel } from "./page.ts";

const ONE_ROLL = {
  ...preset("one-die"),
  racers: preset("one-die").racers.map((snail) => ({ ...snail, steps: 1 })),
};
const DICE = { game: "dice", targets: [3, 4], ordered: false };

describe.each(Object.entries(readCatalogues()))("%s", (code, catalogue) => {
  test("each worksheet reads back, whichever column holds the counts", async () => {
    const page = await open("");
    async function tallyAt(route) {
      await page.goto(`${page.url().split("#")[0]}#/${route}&lang=${code}`);
      await showPanel(page, catalogue.Worksheet);
      await page.locator(".tally thead").waitFor();
      const headings = await page.locator(".tally thead th").allTextContents();
      return { headings, labels: await page.locator(".tally tbody th").allTextContents() };
    }
    const sheet = (headings, rows) => [headings, ...rows].map((row) => row.join(";")).join("\n");

    for (const [route, rules, counts] of [
      ["snails/lab?rules=classic", preset("classic"), [4, 2, 3]],
      ["snails/lab?rules=two-dice", preset("two-dice"), [0, 0, 0, 1, 2, 4, 9, 3, 1, 0, 0, 0]],
      ["snails/lab?rules=one-die&steps=1", ONE_ROLL, [8, 12, 9, 11, 7, 13]],
      ["race/lab?rules=sprint", preset("sprint"), [4, 7, 1]],
    ]) {
      const { headings, labels } = await tallyAt(route);
      const fillings = [
        (count) => ["", count, "", ""],
        (count) => ["", "", count, ""],
        (count) => [count, count, "", ""],
        (count) => [count, count, 3 * count + 1, ""],
        (count) => ["", count, 3 * count + 1, ""],
        (count) => [count, "", 3 * count + 1, ""],
        (count) => ["I".repeat(count), "", 3 * count + 1, ""],
        (count) => ["I".repeat(count), count, "", (count / 60).toFixed(2).replace(".", ",")],
      ];
      for (const filled of fillings) {
        const text = sheet(
          headings,
          labels.map((label, at) => [label, ...filled(counts[at])]),
        );
        const { racers, ties } = compare(rules, text);
        const read = [...racers, ...(ties ? [ties] : [])].map(({ count }) => count);
        expect(read, text).toEqual(counts);
      }
    }

    const { headings, labels } = await tallyAt("dice/lab?a=3&b=4");
    for (const isTwice of [false, true]) {
      const text = sheet(
        headings,
        [20, 7, 33].map((rolls, at) => [labels[at], isTwice ? rolls : "", rolls]),
      );
      expect(compare(DICE, text), text).toMatchObject({ trials: 3, meanTurns: 20 });
    }
  });
});
