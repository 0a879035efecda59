// How the page comes by its language, and what changing it leaves alone.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readCatalogues } from "../scripts/catalogues.js";
import { root } from "../scripts/tools.js";
import { scratch, scratchFile, snailfair } from "./command.ts";
import { button, open, textOf } from "./page.ts";

const { es, fr, de } = readCatalogues();
const languageOf = (page) => expect.poll(() => page.locator("html").getAttribute("lang"));
const choose = (page, name) => page.locator(".language select").selectOption({ label: name });

test("the page is at most 320 kB, gzipped", () => {
  const page = readFileSync(join(root, "dist/snailfair.html"));
  expect(gzipSync(page).length).toBeLessThanOrEqual(320_000);
});

test.each([
  ["es-MX", "", "es"],
  ["it-IT", "", "en"],
  ["de-DE", "#/?lang=fr", "fr"],
  ["de-DE", "#/race?v=9&lang=es", "es"],
])("a browser in %s opens %j in %s", async (locale, hash, code) => {
  await languageOf(await open(hash, { locale })).toBe(code);
});

test("a language that the copy lacks is named, and the link still opens", async () => {
  const page = await open("#/ants?lang=it", { locale: "fr" });
  await textOf(page, "h1").toBe(fr["The Ants Go Marching"]);
  await textOf(page, "[role=alert]").toMatch(/«\sit\s»/);
});

test("switching keeps what was typed, and lasts through Back, a reload and a new visit", async () => {
  const page = await open("");
  await page.getByRole("link", { name: "Words", exact: true }).click();
  await page.locator("#text").fill("uno dos tres");
  await choose(page, "Español");
  await textOf(page, "h1").toBe(es["Word Statistics"]);
  await textOf(page).toContain("3,33");
  expect(await page.locator("#text").inputValue()).toBe("uno dos tres");
  await page.goBack();
  await page.reload();
  await textOf(page).toContain(es["Snail Races"]);
  await page.goto("about:blank");
  await page.goto(pathToFileURL(join(root, "dist/snailfair.html")).href);
  await languageOf(page).toBe("es");
});

test("a shared link and a download keep the language", async () => {
  const page = await open("#/race?seed=demo", { locale: "de" });
  await button(page, de["Share these rules"]).click();
  const { hash } = new URL(await page.locator(".copied").inputValue());
  await languageOf(await open(hash)).toBe("de");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, de["Download the fair"]).click(),
  ]);
  const copy = scratchFile("copy.html", readFileSync(await download.path()));
  await languageOf(await open("", { address: pathToFileURL(join(scratch, copy)).href })).toBe("de");
});

test.each(["en", "es", "fr", "de"])(
  "a page saved in %s opens in it, whatever the browser's",
  async (lang) => {
    const saved = snailfair(`web --out - --lang ${lang}`).out;
    expect(saved).toMatch(new RegExp(`<html [^>]*data-lang="${lang}"`));
    const address = pathToFileURL(join(scratch, scratchFile(`${lang}.html`, saved))).href;
    await languageOf(await open("", { address, locale: lang === "de" ? "fr" : "de" })).toBe(lang);
  },
);

test("a stake typed the German way is the same stake in English", async () => {
  const page = await open("#/snails?seed=demo&speed=instant&money=5000&lang=de");
  await page.locator(".snail").first().click();
  await page.locator(".question input").fill("1.000,50");
  await page.keyboard.press("Enter");
  await textOf(page).toContain("1000,50");
  await choose(page, "English");
  await textOf(page).toMatch(/You (lose 1000\.50|win 2001\.00) dollars/);
});

test("a worker answers in the page's language", async () => {
  const page = await open("#/check?lang=fr");
  await page.locator("#output").fill("bonjour");
  await textOf(page, ".verdict h2").toBe(fr["We could not read this"]);
  await textOf(page, ".verdict").not.toMatch(/\b(the|could)\b/);
});
