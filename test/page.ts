// Opens the built page in a real browser. Any request or console error fails the test.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../scripts/browser.js";
import { root } from "../scripts/tools.js";

const PAGE = pathToFileURL(join(root, "dist/snailfair.html")).href;

const browser = await launchChromium();
afterAll(() => browser.close());

export async function open(hash, { address = PAGE, before, hurry = 25, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (!request.url().startsWith(address) && !request.url().startsWith("blob:"))
      faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  // A new button ignores taps for half a second, which no test but one need wait for.
  const devTools = await context.newCDPSession(page);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: hurry });
  await before?.(page);
  await page.goto(address + hash);
  return page;
}

/** Opens the page with a clock that moves only when the test moves it. */
export function openPaused(hash, options) {
  const before = async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
  };
  return open(hash, { ...options, before });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

/** Waits for the text of part of the page to be as expected. */
export function textOf(page, selector = "main") {
  return expect.poll(() => page.locator(selector).first().innerText());
}

/** Reaches a control with the Tab key alone. */
export async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 150; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

export function link(page, name) {
  return page.getByRole("link", { name, exact: true });
}

export function showPanel(page, name) {
  return page.getByRole("radio", { name, exact: true }).check();
}

/** Opens a lab at one of its panels. */
export async function openAt(name, hash, options) {
  const page = await open(hash, options);
  await showPanel(page, name);
  return page;
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** The link to a group's results. A group that has no name yet is asked for one. */
export async function sharedBy(page, name) {
  await button(page, "Share these results").click();
  if (name) {
    await page.keyboard.type(name);
    await button(page, "Share these results").click();
  }
  return page.locator(".copied").inputValue();
}
