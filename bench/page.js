// The page in a real browser: its size, its frame rate, its memory and how it answers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../scripts/browser.js";
import { root } from "../scripts/tools.js";
import { median, report } from "./measure.js";

const file = join(root, "dist/snailfair.html");
const browser = await launchChromium();

async function open(hash) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(pathToFileURL(file).href + hash);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  return { page, press, devtools: await page.context().newCDPSession(page) };
}

async function frameRate(what, hash, start) {
  const { page, press, devtools } = await open(hash);
  await page.getByLabel("Who is winning now?").check();
  await page.locator(".winning").waitFor();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await press(start);
  const frames = await page.evaluate(async () => {
    let count = 0;
    for (const end = performance.now() + 4000; performance.now() < end; count++)
      await new Promise(requestAnimationFrame);
    return count;
  });
  report(`${what}, with the chances, CPU slowed fourfold`, frames / 4, "frames a second", {
    atLeast: 50,
  });
  await page.close();
}

async function memory() {
  const { page, press, devtools } = await open("#/race?seed=demo&speed=30");
  const heapAt = async (tick) => {
    const reached = (tick) =>
      Number(document.querySelector(".tick b").textContent.replace(",", "")) >= tick;
    await page.waitForFunction(reached, tick, { polling: 200, timeout: 0 });
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Runtime.getHeapUsage")).usedSize;
  };
  await press("Start");
  const [early, late] = [await heapAt(500), await heapAt(2100)];
  report("memory at tick 2,100 of a full race", late / early, "times that at tick 500", {
    atMost: 1.15,
  });
  await page.close();
}

async function longestTask() {
  const { page, press } = await open("#/race/lab?seed=demo");
  await press("Reveal");
  await page.getByText(/is the favourite/).waitFor();
  // The browser reports only tasks of over 50 ms.
  await page.evaluate(() => {
    window.longest = 50;
    new PerformanceObserver((tasks) => {
      window.longest = Math.max(
        window.longest,
        ...tasks.getEntries().map(({ duration }) => duration),
      );
    }).observe({ type: "longtask" });
  });
  await press("Run 100,000");
  await page.waitForFunction(
    () => document.querySelector(".so-far").textContent.includes("100,000"),
    null,
    { polling: 200 },
  );
  report(
    "the longest task in 100,000 races (50 if none is longer)",
    await page.evaluate(() => window.longest),
    "ms",
    { atMost: 100 },
  );
  await page.close();
}

async function oddsAfterAnEdit() {
  const { page, press } = await open("#/race/lab?seed=demo");
  await press("Reveal");
  await page.getByRole("radio", { name: "Change the rules" }).check();
  const timeEdit = async (field, value) => {
    const start = performance.now();
    Object.assign(field, { value }).dispatchEvent(new Event("input"));
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(".reveal").textContent.includes("favourite"));
    return performance.now() - start;
  };
  const times = [];
  for (const length of ["641", "640", "639", "640", "641"]) {
    await page.getByText(/is the favourite/).waitFor();
    times.push(
      await page.getByLabel("Squares in the course", { exact: true }).evaluate(timeEdit, length),
    );
  }
  report("odds for mountains after an edit", median(times), "ms", { atMost: 500 });
  await page.close();
}

report("the page, gzipped", gzipSync(readFileSync(file)).length / 1000, "kB", { atMost: 320 });
await frameRate("tortoise and hare", "#/race?seed=demo", "Start");
await frameRate("tortoise and hare at speed 30", "#/race?seed=demo&speed=30", "Start");
await frameRate("twelve snails", "#/snails?rules=two-dice&seed=demo", "Just watch, no bet");
await memory();
await longestTask();
await oddsAfterAnEdit();
await browser.close();
