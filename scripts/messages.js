// `npm run messages`: brings the template and each catalogue in locales/ up to date with the source.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureInstalled } from "./tools.js";

ensureInstalled();
const { po } = await import("gettext-parser");
const { entriesIn, entryFor, keyOf, LOCALES, poFiles } = await import("./catalogues.js");
const { extract } = await import("./extract.js");

const TEMPLATE = {
  path: join(LOCALES, "snailfair.pot"),
  data: {
    headers: { "Project-Id-Version": "Snail Fair", "Content-Type": "text/plain; charset=utf-8" },
    translations: {},
  },
};

const messages = extract();
for (const { code, path, data } of [TEMPLATE, ...poFiles()]) {
  const old = new Map(entriesIn(data).map((entry) => [keyOf(entry), entry]));
  const entries = [...messages].map(([key, { files, note }]) => ({
    ...entryFor(key),
    msgstr: old.get(key)?.msgstr ?? [""],
    comments: { ...old.get(key)?.comments, reference: files.join(" "), extracted: note },
  }));
  const translations = { "": { ...entries, "": data.translations[""]?.[""] ?? { msgid: "" } } };
  const compiled = po.compile({ headers: data.headers, translations }, { foldLength: 0 });
  writeFileSync(path, `${compiled.toString().trimEnd()}\n`);
  const open = entries.filter(({ msgstr }) => !msgstr[0]).length;
  if (code) console.log(`${code}: ${open} of ${entries.length} messages are untranslated.`);
}
