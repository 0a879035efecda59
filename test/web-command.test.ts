// `snailfair web`, on good days and bad.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { refusal, scratch, scratchFile, snailfair, start } from "./command.ts";
import { button, open, textOf } from "./page.ts";

async function serve(args, settings) {
  const running = start(args, settings);
  await expect.poll(() => running.out).toMatch(/http:\/\/127\.0\.0\.1:\d+\/\n/);
  return Object.assign(running, { address: /http\S+/.exec(running.out)[0] });
}

/** With nothing on the path, there is no program to open an address with. */
const NO_BROWSER = { env: { PATH: "", SYSTEMROOT: scratch } };

test("it serves the one page and nothing else, until Ctrl+C", async () => {
  const server = await serve("web --port 0 --no-open --guess");
  const page = await open("#/snails/lab?trials=10", { address: server.address });
  await textOf(page, ".so-far").toBe("10 races so far");
  await page.getByRole("link", { name: "Play the game" }).click();
  await button(page, "Pick Speedy").waitFor();
  for (const path of [
    "package.json",
    "snailfair.html",
    "..%2fpackage.json",
    "terminal/main.cjs",
    "%",
  ]) {
    expect((await fetch(server.address + path)).status).toBe(404);
  }
  expect((await fetch(server.address, { method: "POST" })).status).toBe(405);
  server.child.kill("SIGINT");
  expect(await server.ended).toBe(130);
});

test("a busy port gets a plain message", async () => {
  const { port } = new URL((await serve("web --port 0 --no-open")).address);
  expect(refusal(`web --port ${port} --no-open`)).toContain(
    `Port ${port}: Another program is using it`,
  );
  expect(refusal("web --port 65536")).toContain("0 to 65,535");
});

test("with no browser to open, it says so and goes on serving", async () => {
  const server = await serve("web --port 0", NO_BROWSER);
  await expect.poll(() => server.err).toContain("No browser could be opened");
  expect((await fetch(server.address)).status).toBe(200);
});

test("the menu serves the page until it is quit", async () => {
  const menu = start("", NO_BROWSER);
  menu.child.stdin.write("6\n");
  await expect.poll(() => menu.out).toMatch(/http\S+\n.*0\) Quit/s);
  expect((await fetch(/http\S+/.exec(menu.out)[0])).status).toBe(200);
  menu.child.stdin.write("0\n");
  expect(await menu.ended).toBe(0);
});

test("--out replaces our own page and nothing else, and leaves nothing behind when it fails", () => {
  const essay = scratchFile("essay.html", "<p>My Snail Fair essay</p>");
  expect(refusal(`web --out ${essay}`)).toContain("not a Snail Fair page");
  expect(readFileSync(join(scratch, essay), "utf8")).toBe("<p>My Snail Fair essay</p>");
  expect(refusal("web --out nowhere/fair.html")).toContain("no such file or folder");
  expect(refusal(`web --out ${essay}/fair.html`)).toContain(essay);
  expect(refusal("web --out .")).toContain("folder");
  expect([
    snailfair("web --out fair.html").code,
    snailfair("web --out fair.html --guess").code,
  ]).toEqual([0, 0]);
  expect(readFileSync(join(scratch, "fair.html"), "utf8")).toContain("<html data-guess ");
  expect(readdirSync(scratch).sort()).toEqual([essay, "fair.html"]);
});
