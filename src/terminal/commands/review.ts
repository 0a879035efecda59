// Serves the page on which an instructor settles a class's marks.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { t } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { exitOnSignals, systemRefusal } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { note, print } from "../output.ts";
import { Desk } from "../review/desk.ts";
import { reviewServer } from "../review/server.ts";
import { hostOf, listen, openInBrowser } from "../serving.ts";

export async function run(flags: Flags, words: string[]): Promise<void> {
  const desk = new Desk(itemAt(words, 0), flags);
  const page = await readFile(join(__dirname, "..", "review.html"), "utf8");
  const lang = flags.lang ? `data-lang="${flags.lang}" ` : "";
  const { server, secret } = reviewServer(page.replace("<html ", `<html ${lang}`), desk);
  const { port = 0 } = flags;
  exitOnSignals();
  await listen(server, port).catch((error) => {
    throw systemRefusal(error, t("Port {port}", { port }));
  });
  const address = `http://${hostOf(server)}/${secret}/`;
  await print(t("The review is open at {address}", { address }));
  note(t("Each decision is saved as you make it. Press Ctrl+C when you have finished."));
  if (flags.open !== false) await openInBrowser(address);
}
