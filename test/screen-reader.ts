// Runs a virtual screen reader in an open page, and gives what it says.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tabTo } from "./page.ts";

const BUNDLE = createRequire(import.meta.url).resolve("@guidepup/virtual-screen-reader/browser.js");

// The page's security policy allows no other module, so the bundle is run as a plain script.
const SCRIPT = readFileSync(BUNDLE, "utf8").replace(
  /export ?\{[^}]*?([\w$]+) as virtual\b[^}]*\}/,
  "window.screenReader = $1",
);

/**
 * Starts listening, until the page is reloaded. What has the focus reads "button, Step", and news
 * reads "polite: Roll 1: 5 and 6" or "assertive: ...".
 */
export async function listen(page) {
  await page.evaluate(`(() => {${SCRIPT}\n})()`);
  await page.evaluate(() => screenReader.start({ container: document.body }));

  /** All that has been said since the last time of asking. */
  async function heard() {
    const phrases = await page.evaluate(async () => {
      const log = [...(await screenReader.spokenPhraseLog())];
      const fresh = log.slice(window.phrasesHeard ?? 0);
      window.phrasesHeard = log.length;
      return fresh;
    });
    // A live region that is emptied makes no sound.
    return phrases.filter((phrase) => !/^(polite|assertive): $/.test(phrase));
  }

  /** Tabs to a control and presses a key. Gives what is said at once, after the key. */
  async function press(control, key = "Enter") {
    await tabTo(page, control);
    await heard();
    await page.keyboard.press(key);
    return heard();
  }

  await heard();
  return { heard, press };
}
