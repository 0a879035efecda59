import { expect, test } from "vitest";
import { Ants } from "./ants.ts";

test("only the number changes from verse to verse", () => {
  const verses = new Ants(256).sing().split("\n\n");
  expect(verses).toHaveLength(256);
  expect(verses[255]).toBe(`The ants go marching 256 by 256, hurrah, hurrah
The ants go marching 256 by 256, hurrah, hurrah
The ants go marching 256 by 256,
The little one stops to tie his shoe
And they all go marching down to the ground
To get out of the rain, BOOM! BOOM! BOOM!`);
  expect(verses[0]).toBe(verses[255].replaceAll("256", "1"));
});

test("the ten traditional actions come round again", () => {
  const actions = new Ants(20, { rhymes: true }).sing().match(/(?<=stops to ).*/g);
  expect(actions.slice(0, 3)).toEqual(["suck his thumb", "tie his shoe", "climb a tree"]);
  expect(new Set(actions).size).toBe(10);
  expect(actions.slice(10)).toEqual(actions.slice(0, 10));
});

test.each([0, 257, 1.5])("%d verses are refused", (verses) => {
  expect(() => new Ants(verses)).toThrow("from 1 to 256");
});
