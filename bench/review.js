// How a class of 300 feels on the review page, beside a class of 30: opening it, and going from student to student.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { launchChromium } from "../scripts/browser.js";
import { root } from "../scripts/tools.js";
import { median, report, scratchFile, snailfair } from "./measure.js";

const MAIN = join(root, "dist/terminal/main.cjs");
const scratch = dirname(scratchFile("review/.keep", ""));
const source = readFileSync(join(root, "test/class/race/s29/race.js"), "utf8");

/** One student is marked, and saved again under other names. A criterion to mark by hand leaves all to settle. */
function classOf(size) {
  const out = join(scratch, `class-${size}`);
  const work = scratchFile("review/ann.js", source);
  snailfair([
    "mark",
    "race",
    work,
    "--rules",
    "sprint",
    "--by-hand",
    "style=1",
    "--unconfined",
    "--out",
    out,
  ]);
  const record = JSON.parse(readFileSync(join(out, "ann/record.json"), "utf8"));
  for (let number = 1; number < size; number++) {
    const folder = `student-${number}`;
    for (const kept of ["work.zip", "runs/run-1.txt"])
      cpSync(join(out, "ann", kept), join(out, folder, kept));
    const text = JSON.stringify({ ...record, student: `student ${number}` });
    writeFileSync(join(out, folder, "record.json"), text);
    const hash = createHash("sha256").update(text).digest("hex");
    appendFileSync(
      join(out, ".snailfair-marks"),
      `${hash} ${JSON.stringify(join(folder, "record.json"))}\n`,
    );
  }
  return out;
}

/** From a key until the next student's source and output are drawn. */
function timeKey(page, key) {
  return page.evaluate(async (key) => {
    const [start, title] = [performance.now(), document.title];
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const isShown = () =>
      document.querySelector(".token-keyword") && document.querySelector("[data-line]");
    while (document.title === title || !isShown()) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, key);
}

async function measure(browser, size) {
  const server = spawn(process.execPath, [MAIN, "review", classOf(size), "--no-open"]);
  const [address] = /http\S+/.exec(`${await once(server.stdout, "data")}`);
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator(".roll").waitFor();
  const opening = await page.evaluate(() => performance.now());
  const [moves, settlings] = [[await timeKey(page, "n")], []];
  for (let done = 0; done < 9; done++) {
    moves.push(await timeKey(page, "j"));
    await page.keyboard.press("z");
    await page.waitForTimeout(400);
    settlings.push(await timeKey(page, "Enter"));
  }
  server.kill();
  return { opening, move: median(moves), settling: median(settlings) };
}

const browser = await launchChromium();
const [small, large] = [await measure(browser, 30), await measure(browser, 300)];
await browser.close();
for (const [part, what, atMost] of [
  ["opening", "opening a class of 300", 1000],
  ["move", "moving to the next student", 100],
  ["settling", "settling one, and moving on", 150],
])
  report(
    `${what} (${(large[part] / small[part]).toFixed(1)} times a class of 30)`,
    large[part],
    "ms",
    { atMost },
  );
