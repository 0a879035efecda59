// The rules editor in another language: what its boxes show, and the rules that typing gives.

import { expect, test, vi } from "vitest";
import { MOUNTAINS } from "../src/games/race/presets.ts";
import { CLASSIC } from "../src/games/snails/presets.ts";
import { setLanguage } from "../src/language/language.ts";

vi.mock("virtual:languages", () => ({
  LANGUAGES: ["en", "de"],
  TERMS: { Hare: { de: "Hase" }, Slip: { de: "Ausrutscher" } },
}));

// As on the page, the language is chosen before the modules load.
setLanguage("de", { "rolls::none": "keine" });
const { columnOf, NUMBER } = await import("../src/web/lab/spelling.ts");
const { draftOf, readDraft, withCell } = await import("../src/web/lab/draft.ts");

test.each([
  ["racer", "Hare", "Hase"],
  ["racer", "Fox", "Fox"],
  ["move", "Slip", "Ausrutscher"],
  ["rolls", "none", "keine"],
  ["rolls", "2,3", "2,3"],
])("the %s %s is shown as %s, and typing that gives it back", (heading, kept, shown) => {
  expect(columnOf(heading).shown(kept)).toBe(shown);
  expect(columnOf(heading).kept(shown)).toBe(kept);
});

test("decimals are shown and typed with a comma", () => {
  expect(columnOf("chance").shown("12.5%")).toBe("12,5%");
  let draft = draftOf(CLASSIC);
  for (const [row, typed] of ["12,5 %", "0,375", "50%"].entries())
    draft = withCell(draft, row, 1, columnOf("chance").kept(typed));
  const { rules } = readDraft({ ...draft, settings: { payout: NUMBER.kept("1,125") } });
  expect(rules.racers.map(({ weight }) => weight)).toEqual([1, 3, 4]);
  expect(rules.payout).toBe(1.125);
});

test("a slip that goes forward is shown with a sign, and reads back the same", () => {
  const { shown, kept } = columnOf("squares");
  expect(shown("6 forward")).toBe("+6");
  const { rules, notes } = readDraft(withCell(draftOf(MOUNTAINS), 1, 3, kept("+6")));
  expect(rules.racers[0].moves[1]).toEqual({ name: "Slip", weight: 2, squares: 6 });
  expect(notes).toEqual([]);
});
