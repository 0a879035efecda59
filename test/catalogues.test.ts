// The catalogues in locales/ against the source. `npm run messages` brings them up to date.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import { describe, expect, test } from "vitest";
import { catalogueOf, entriesIn, keyOf, LOCALES, poFiles } from "../scripts/catalogues.js";
import { callsIn, extract } from "../scripts/extract.js";

const keys = [...extract().keys()].sort();

test("the template has the source's messages", () => {
  expect(keys.length).toBeGreaterThan(1000);
  const template = po.parse(readFileSync(join(LOCALES, "snailfair.pot")));
  expect(entriesIn(template).map(keyOf).sort()).toEqual(keys);
});

test("the fair has Spanish, French and German", () => {
  expect(poFiles().map(({ code }) => code)).toEqual(expect.arrayContaining(["es", "fr", "de"]));
});

describe.each(poFiles())("$code", (file) => {
  const catalogue = catalogueOf(file);

  test("no translation is missing or stale", () => {
    expect(Object.keys(catalogue).sort()).toEqual(keys);
  });

  test("flags are not translated, and a prompt keeps the space at its end", () => {
    const kept = (text) => `${[...new Set(text.match(/--[a-z-]+| $/g))].sort()}`;
    expect(keys.filter((key) => kept(key) !== kept(catalogue[key] ?? key))).toEqual([]);
  });

  test("no two terms are called the same", () => {
    const terms = keys.filter((key) => key.startsWith("term::")).map((key) => catalogue[key]);
    expect(terms.filter((term, at) => terms.indexOf(term) < at)).toEqual([]);
  });
});

const withEntry = (entry) => ({
  path: "it.po",
  data: po.parse(`msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n${entry}`),
});

test.each(['msgid "Go"\nmsgstr ""', '#, fuzzy\nmsgid "Go"\nmsgstr "Via"'])(
  "%j stays English",
  (entry) => {
    expect(catalogueOf(withEntry(entry))).toEqual({});
  },
);

test.each(["Vince {lumaca}", "Vince", "Vince {snail", "Vince l'{snail}", "{snail, date}"])(
  "the translation %j is refused by name",
  (text) => {
    const file = withEntry(`msgid "{snail} wins"\nmsgstr "${text}"`);
    expect(() => catalogueOf(file)).toThrow(`it.po: "${text}" cannot be used.`);
  },
);

test.each([
  ['t("Row " + row)', "Write the pattern whole"],
  ['t("Row {row}")', "It needs {row}, and has {}"],
  ['t("Row {row}", values)', "Name each value"],
  ['const TITLE = t("Title");', "before the language is known"],
])("the source may not say %s", (code, why) => {
  const body = code.startsWith("const") ? code : `function f() { ${code} }`;
  expect(() => callsIn("src/web/a.ts", `import { t } from "m"; ${body}`)).toThrow(why);
});
