// Reads the gettext catalogues in locales/, and gives them to the build and the tests as modules.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { po } from "gettext-parser";
import { namesIn } from "./extract.js";
import { root } from "./tools.js";

export const LOCALES = join(root, "locales");

/** "verb::Open" in the source is the message "Open" in gettext's context "verb". */
export function keyOf({ msgctxt, msgid }) {
  return msgctxt ? `${msgctxt}::${msgid}` : msgid;
}

export function entryFor(key) {
  const [, msgctxt, msgid] = /^(?:(\w+)::)?(.*)$/s.exec(key);
  return { msgctxt, msgid };
}

export function entriesIn({ translations }) {
  return Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid !== "");
}

/** Each language's file, parsed, by its code. Translators' tools name a region's file pt_BR.po. */
export function poFiles() {
  const names = readdirSync(LOCALES).filter((name) => name.endsWith(".po"));
  return names.sort().map((name) => ({
    code: basename(name, ".po").replace("_", "-"),
    path: join(LOCALES, name),
    data: po.parse(readFileSync(join(LOCALES, name))),
  }));
}

/** What is untranslated, or marked as needing work, is left out and so stays English. */
export function catalogueOf({ path, data }) {
  const done = entriesIn(data).filter(
    ({ msgstr, comments }) => msgstr[0] && !comments?.flag?.includes("fuzzy"),
  );
  for (const { msgid, msgstr } of done) checkTranslation(path, msgid, msgstr[0]);
  return Object.fromEntries(done.map((entry) => [keyOf(entry), entry.msgstr[0]]));
}

function checkTranslation(path, english, translation) {
  try {
    const needed = namesIn(english);
    if (`${namesIn(translation)}` !== `${needed}`)
      throw new Error(`It must have the same names in braces as the English: {${needed}}.`);
  } catch (error) {
    throw new Error(`${path}: "${translation}" cannot be used. ${error.message}`);
  }
}

export function readCatalogues() {
  return Object.fromEntries(poFiles().map((file) => [file.code, catalogueOf(file)]));
}

function termsIn(catalogues) {
  const terms = {};
  for (const [code, catalogue] of Object.entries(catalogues)) {
    for (const [key, translation] of Object.entries(catalogue)) {
      const { msgctxt, msgid } = entryFor(key);
      if (msgctxt === "term") terms[msgid] = { ...terms[msgid], [code]: translation };
    }
  }
  return terms;
}

/** The English of each message is written once, and each language is a list in the same order. */
function cataloguesModule(catalogues, keys) {
  const lists = Object.entries(catalogues).map(([code, own]) => [
    code,
    keys.map((key) => own[key] ?? 0),
  ]);
  return `const KEYS = ${JSON.stringify(keys)};
const catalogueOf = (list) => Object.fromEntries(KEYS.map((key, at) => [key, list[at] || undefined]));
export const CATALOGUES = Object.fromEntries(
  ${JSON.stringify(lists)}.map(([code, list]) => [code, catalogueOf(list)]),
);`;
}

/** A Vite plugin. `keys` are the messages that the bundle needs. */
export function languages(
  catalogues = readCatalogues(),
  keys = Object.keys(Object.assign({}, ...Object.values(catalogues))),
) {
  const modules = {
    "virtual:languages": `export const LANGUAGES = ${JSON.stringify(["en", ...Object.keys(catalogues)])};
export const TERMS = ${JSON.stringify(termsIn(catalogues))};`,
    "virtual:catalogues": cataloguesModule(catalogues, keys),
  };
  return {
    name: "languages",
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : undefined),
    load: (id) => (Object.hasOwn(modules, id.slice(1)) ? modules[id.slice(1)] : undefined),
  };
}
