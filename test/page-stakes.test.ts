// Money is staked only on purpose, and a stake can be typed.
import { describe, expect, test } from "vitest";
import { stream } from "../src/chance/seeds.ts";
import { button, open, textOf } from "./page.ts";

const PHONE = { viewport: { width: 360, height: 640 } };
const STAKING = ".stakes .gold, .stakes [type=submit]";
const amountField = (page) => page.locator(".stakes input");

/** The stakes in every stored game. A menu's answer is a whole number, and a stake never is. */
const staked = (page) =>
  page.evaluate(() =>
    Object.values(sessionStorage)
      .flatMap((text) => JSON.parse(text).answers ?? [])
      .filter((answer) => !/^\d+$/.test(answer)),
  );

/** The middles of the elements that a tap would reach. */
const middlesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.flatMap((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      return each.contains(document.elementFromPoint(middle.x, middle.y)) ? [middle] : [];
    }),
  );

/** Waits until new buttons take taps, as they do for someone who taps slowly. */
const ready = (page) =>
  page.evaluate(async () => {
    for (const each of document.getAnimations())
      if (each.animationName === "get-ready") each.finish();
    await new Promise(requestAnimationFrame);
  });

const follow = (page, selector) => page.locator(selector).first().dispatchEvent("click");

/** Ways to get from the open stakes to the screen where the taps begin. */
const SCREENS = {
  "the stakes": async () => {},
  "the entrance": (page) => follow(page, ".brand"),
  "the lab": (page) => follow(page, "main > a.button"),
  "another stall": (page) => follow(page, "nav a:not([aria-current])"),
  "the other snails": (page) => follow(page, ".choices label:not(.chosen)"),
  "betting off": (page) => follow(page, "footer .checkbox"),
  "Back from the entrance": (page) => follow(page, ".brand").then(() => page.goBack()),
  "a reload": (page) => page.reload(),
};

describe.each([
  ["rules=classic", 360, 640],
  ["rules=two-dice&lang=de", 360, 640],
  ["rules=classic&lang=de", 640, 360],
  ["rules=two-dice", 1366, 768],
])("%s at %i by %i", (rules, width, height) => {
  test("no run of taps in one place stakes money", async () => {
    const random = stream("taps", `${rules} ${width}`);
    function oneOf(items) {
      expect(items).not.toEqual([]);
      return items[random.below(items.length)];
    }
    const page = await open("", { viewport: { width, height }, hasTouch: true });
    const address = `${page.url().replace(/#.*/, "")}#/snails?${rules}&seed=demo&speed=instant`;

    /** Picks a snail and types an amount, so that Bet would stake too. Gives the stakes' places. */
    async function openStakes() {
      await page.goto(address);
      await page.locator(".snail").first().waitFor();
      const snail = oneOf(await page.locator(".snail").all());
      await snail.tap();
      await amountField(page).fill("7");
      await ready(page);
      return middlesOf(page, STAKING);
    }

    async function tapAgainAndAgain({ x, y }) {
      for (let tap = 0; tap < 5; tap++) {
        await page.touchscreen.tap(x, y);
        if (random.below(4) > 0) await ready(page);
      }
    }

    for (const [screen, reach] of Object.entries(SCREENS)) {
      for (const aim of ["where a stake was", "a control"]) {
        const stakes = await openStakes();
        await reach(page);
        if (random.below(3) === 0) await page.evaluate((y) => scrollTo(0, y), random.below(height));
        await ready(page);
        // A first tap on a stake that is in sight is a bet that was meant.
        const isStrayAt = (spot) =>
          page.evaluate(
            ([{ x, y }, staking]) => !document.elementFromPoint(x, y).closest(staking),
            [spot, STAKING],
          );
        const controls = await middlesOf(page, "a, label, .question button, [type=submit]");
        const spot = oneOf(aim === "a control" && controls.length > 0 ? controls : stakes);
        if (await isStrayAt(spot)) await tapAgainAndAgain(spot);
        expect(await staked(page), `${screen}, ${aim}: ${spot.x}, ${spot.y}`).toEqual([]);
        await page.evaluate(() => {
          const guessing = document.querySelector("footer .checkbox input");
          if (guessing.checked) guessing.click();
        });
      }
    }
  });

  test("the stakes are in sight and clear of the snail's button, wherever that is", async () => {
    const page = await open(`#/snails?${rules}&seed=demo`, { viewport: { width, height } });
    const snail = page.locator(".snail").nth(1);
    for (const block of ["end", "center", "start"]) {
      await snail.evaluate((each, block) => each.scrollIntoView({ block }), block);
      await snail.click();
      const [pressed, card] = [
        await snail.boundingBox(),
        await page.locator(".stakes").boundingBox(),
      ];
      expect(card.y + card.height <= pressed.y || card.y >= pressed.y + pressed.height).toBe(true);
      expect(card.y).toBeGreaterThanOrEqual(0);
      expect(card.y + card.height).toBeLessThanOrEqual(height);
      await page.evaluate(() => scrollBy(0, 40));
      expect(await page.locator(".stakes").boundingBox()).toEqual(card);
      await page.keyboard.press("Escape");
    }
  });
});

test("coming back to a chosen snail opens the stall, and not the stakes", async () => {
  const page = await open("#/snails?seed=demo", PHONE);
  await button(page, "Bet on Speedy").click();
  await page.locator(".brand").click();
  await page.locator(".booths a").first().click();
  await textOf(page, ".question").toContain("Press a snail to finish your bet.");
  expect(await page.locator(".stakes").count()).toBe(0);
});

test("after a snail is chosen by keyboard, an amount and Enter place the bet", async () => {
  const page = await open("#/snails?seed=demo&speed=instant");
  await button(page, "Bet on Speedy").press("Enter");
  await page.locator(".stakes").waitFor();
  await page.keyboard.type("50\n");
  await textOf(page, ".total").toContain("300.00");
  await button(page, "Bet on Speedy").press("Enter");
  expect(await amountField(page).inputValue()).toBe("");
});

test("a typed amount outlasts a change of language, and is written in the new one", async () => {
  const page = await open("#/snails?seed=demo");
  await button(page, "Bet on Speedy").click();
  await amountField(page).fill("12.50");
  await page.getByLabel("Language").selectOption("de");
  await textOf(page, ".question .hint").toContain("12,50");
  await page.locator(".snail").first().click();
  expect(await amountField(page).inputValue()).toBe("12,50");
});
