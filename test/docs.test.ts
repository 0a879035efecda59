// What the manual shows is run, and what it says is checked against the product.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { root } from "../scripts/tools.js";
import { scratchFile, snailfair } from "./command.ts";
import { execute } from "./installing.ts";
import { read } from "./manual.ts";
import { button, open, showPanel, textOf } from "./page.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

function blocks(language) {
  const fence = new RegExp(`^\`\`\`${language}(?: (.*))?\n([^]*?)^\`\`\``, "gm");
  const found = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(fence), ([, name, text]) => ({ page, name, text })),
  );
  if (found.length === 0) throw new Error(`The manual has no ${language} blocks`);
  return found;
}

for (const { name, text } of blocks("csv")) scratchFile(name, text);

const commands = blocks("console").flatMap(({ text }) =>
  text
    .split("$ snailfair ")
    .slice(1)
    .map((shown) => shown.split(/(?<!\n.*)\n/s)),
);

test.each(commands)("snailfair %s", (args, shown) => {
  // "..." stands for anything.
  const pieces = shown.split(/\.\.\.\n?/).map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
  expect(snailfair(args)).toMatchObject({
    code: 0,
    out: expect.stringMatching(new RegExp(`^${pieces.join("[^]*")}$`)),
  });
});

test.each(blocks("js"))("example %# of the library prints what its comments say", ({ text }) => {
  const library = JSON.stringify(pathToFileURL(join(root, "dist/index.js")).href);
  const script = scratchFile("example.mjs", text.replace('"snailfair"', library));
  const printed = execute(process.execPath, [script], {
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(printed.trimEnd().split("\n")).toEqual(text.match(/(?<=\); \/\/ ).*/g));
});

test.each(PAGES)("%s points only to files that exist", (page) => {
  const links = (read(page).match(/(?<=\]\()(?!https:)[^)#]+/g) ?? []).map((link) =>
    join(dirname(page), link),
  );
  const paths = read(page).match(/(?<=`)(src|test|bench)\/[\w./-]*(?=`)/g) ?? [];
  expect([...links, ...paths].filter((path) => !existsSync(join(root, path)))).toEqual([]);
});

const activities = read("docs/teachers.md")
  .split(/^## /m)
  .filter((section) => /^\d/.test(section));

test.each([0, 1, 2])("the lab gives the answers that activity %i quotes", async (number) => {
  const [, title, answer, then] = /^\d\. (.*?\?).*\*\*Answer:\*\*(.*?)(?:\*\*Then\*\*(.*))?$/s.exec(
    activities[number].replace(/\s+/g, " "),
  );
  const page = await open("");
  await page.getByRole("link", { name: title }).click();
  await showPanel(page, "Why?");
  await button(page, "Reveal").click();
  const quotes = Array.from(answer.matchAll(/"(.*?)"/g), ([, quote]) => quote);
  expect(quotes).toHaveLength(2);
  for (const quote of quotes) await textOf(page).toContain(quote);
  if (!then) return;
  const [, field, value, result] = /set "(.*?)" to (\d+): "(.*?)"/.exec(then);
  await showPanel(page, "Change the rules");
  await page.getByLabel(field, { exact: true }).fill(value);
  await textOf(page).toContain(result);
});
