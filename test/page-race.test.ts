import { expect, test } from "vitest";
import { button, open, openPaused, textOf } from "./page.ts";

const tick = async (page) => Number((await page.locator(".tick b").innerText()).replace(",", ""));
const RESULT = "Tortoise wins after 69 ticks, and gets a pail of fresh carrots and lettuce!";

test("the clock ticks twice a second, however often Start is pressed", async () => {
  const page = await openPaused("#/race?seed=demo");
  await button(page, "Start").click();
  await button(page, "Start").click({ force: true });
  await page.keyboard.press("s");
  await page.clock.runFor(5200);
  expect(await tick(page)).toBe(10);
});

test("Stop freezes the race, Start resumes it, and Step takes one tick", async () => {
  const page = await openPaused("#/race?seed=demo");
  await page.keyboard.press("s");
  await page.clock.runFor(1100);
  await page.keyboard.press("x");
  const frozen = await page.locator(".scene").innerHTML();
  await page.clock.runFor(3000);
  expect([await tick(page), await page.locator(".scene").innerHTML()]).toEqual([2, frozen]);
  await button(page, "Start").click();
  await page.clock.runFor(1100);
  await button(page, "Stop").click();
  await button(page, "Step").click();
  await page.clock.runFor(3000);
  expect(await tick(page)).toBe(5);
});

test("a hidden tab does not fast-forward on return", async () => {
  const page = await openPaused("#/race?seed=demo");
  await button(page, "Start").click();
  await page.clock.runFor(1100);
  await page.clock.fastForward(600_000);
  await page.clock.runFor(50);
  expect(await tick(page)).toBe(2);
});

test("shortcuts leave typing alone, and can be switched off", async () => {
  const page = await openPaused("#/race?seed=demo");
  const seed = page.getByLabel("Seed", { exact: true });
  await seed.fill("");
  await seed.pressSequentially("six fn");
  await page.getByLabel("Keyboard shortcuts").uncheck();
  await page.keyboard.press("f");
  await page.clock.runFor(2000);
  expect([await seed.inputValue(), await tick(page)]).toEqual(["six fn", 0]);
});

test("Space presses the focused button and nothing else", async () => {
  const page = await openPaused("#/race?seed=demo");
  await page.keyboard.press("Space");
  await page.clock.runFor(1100);
  await page.keyboard.press("Space");
  await button(page, "Step").focus();
  await page.keyboard.press("Space");
  await page.clock.runFor(3000);
  expect(await tick(page)).toBe(3);
});

test.each(["10", "100", "instant"])("speed %s gives the terminal's race", async (speed) => {
  const page = await open(`#/race?rules=sprint&seed=demo&speed=${speed}`);
  await button(page, "Start").click();
  await textOf(page, ".announcer").toBe(RESULT);
  expect(await page.getByRole("img", { name: /pail of carrots/ }).isVisible()).toBe(true);
});

test("the full race goes out and back, and the quick one is a click away", async () => {
  const page = await open("#/race?seed=demo");
  await button(page, "Skip to the finish").click();
  await textOf(page).toMatch(/Tortoise wins after 2,127 ticks.*Tortoise\s+square 1, lap 2 of 2/s);
  await page.getByLabel("Quick race").check();
  await textOf(page, ".tick").toMatch(/\s0$/);
  await button(page, "Skip to the finish").click();
  await textOf(page, ".announcer").toBe(RESULT);
  await button(page, "New race").click();
  await textOf(page, ".tick").toMatch(/\s0$/);
  expect(page.url()).not.toContain("demo");
});

test("the animals are drawn on the slope for every move", async () => {
  const page = await open("#/race?rules=sprint&seed=demo", { reducedMotion: "reduce" });
  const ridge = (await page.locator(".mountains .trail").getAttribute("points"))
    .split(" ")
    .map((point) => point.split(",").map(Number));
  const [[left, ground], [summitX, summitY], , , [right]] = ridge;
  expect(
    [(summitX - left) / (right - left), summitY / ground].map((share) => share.toFixed(6)),
  ).toEqual(["0.250000", "0.500000"]);
  for (let move = 0; move < 68; move++) {
    await page.keyboard.press("n");
    const standings = await page.locator(".standings").innerText();
    const squares = ["Hare", "Tortoise"].map(
      (name) => standings.match(`${name}\\s+square (\\d+)`)[1],
    );
    const drawn = await page
      .locator(".mountains .figure")
      .evaluateAll((all) => all.map((one) => one.style.transform));
    expect(drawn).toHaveLength(2);
    drawn.forEach((transform, index) => {
      const [x, y] = transform.match(/[\d.]+/g).map(Number);
      const along = (x - left) / (right - left);
      const nearestSummit = Math.min(Math.abs(along - 0.25), Math.abs(along - 0.75));
      expect(Math.abs(along * 70 - squares[index])).toBeLessThanOrEqual(1.001);
      expect(Math.abs(y - ground * (0.5 + 2 * nearestSummit))).toBeLessThan(15);
    });
  }
});

test("using the same seed again runs the race again", async () => {
  const page = await open("#/race?v=1&rules=sprint&seed=demo");
  await button(page, "Skip to the finish").click();
  await textOf(page, ".announcer").toBe(RESULT);
  await button(page, "Use this seed").click();
  await textOf(page, ".tick").toMatch(/\s0$/);
});
