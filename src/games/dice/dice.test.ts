import { expect, test } from "vitest";
import { scriptDraws } from "../../../test/draws.ts";
import { Dice } from "./dice.ts";

function rolls(targets, ordered, ...faces) {
  scriptDraws(...faces.map((face) => face - 1));
  return new Dice({ game: "dice", targets, ordered }, "any").rollUntilMatch();
}

test("either order matches, unless the order is demanded", () => {
  expect(rolls([3, 4], false, 3, 3, 4, 3, 3, 4)).toEqual([
    [3, 3],
    [4, 3],
  ]);
  expect(rolls([3, 4], true, 3, 3, 4, 3, 3, 4)).toEqual([
    [3, 3],
    [4, 3],
    [3, 4],
  ]);
});

test("a double needs both dice", () => {
  expect(rolls([6, 6], false, 6, 1, 1, 6, 6, 6)).toHaveLength(3);
});
