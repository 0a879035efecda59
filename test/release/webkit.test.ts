// The page's main paths in Safari's engine, through WebDriver, which is plain HTTP.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { installFromDebian, onPath } from "../../scripts/browser.js";
import { root } from "../../scripts/tools.js";

for (const [program, name] of [
  ["WebKitWebDriver", "webkit2gtk-driver"],
  ["xvfb-run", "xvfb"],
  ["xauth", "xauth"],
]) {
  if (!onPath([program])) installFromDebian(name);
  if (!onPath([program])) throw new Error(`Install ${name}.`);
}

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
probe.close();
const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
  detached: true,
  stdio: "ignore",
});
afterAll(() => process.kill(-driver.pid));

async function post(path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(value.message);
  return value;
}

const patiently = { timeout: 30_000, interval: 200 };
const { sessionId } = await vi.waitFor(() => post("", { capabilities: {} }), patiently);
const run = (script, ...args) => post(`/${sessionId}/execute/sync`, { script, args });
const PRESS = `[...document.querySelectorAll("button, label")].find((each) => each.textContent.trim().startsWith(arguments[0])).click()`;

test.each([
  ["#/snails?seed=demo&speed=10", ["Bet on Speedy", "50.00"], "You have 300.00 dollars."],
  [
    "#/race?rules=sprint&seed=demo&speed=30",
    ["Who is winning", "Start"],
    /wins after 69 ticks.*Tortoise 100%/,
  ],
  ["#/dice?seed=demo&speed=30", ["Roll until"], "It took 75 rolls"],
  ["#/ants", ["Next verse"], "marching 2 by 2"],
  ["#/race/lab?rules=sprint&seed=demo", ["1,000", "Reveal"], /1,000 races so far.*wins 58.5%/],
  ["#/check", ["Try a sample"], "small slip happens"],
])("%s", async (hash, presses, shown) => {
  await post(`/${sessionId}/url`, {
    url: pathToFileURL(join(root, "dist/snailfair.html")).href + hash,
  });
  for (const name of presses) await vi.waitFor(() => run(PRESS, name), patiently);
  await expect
    .poll(() => run(`return document.querySelector("main").textContent`), patiently)
    .toMatch(shown);
});
