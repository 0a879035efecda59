// Keeps the page small. In its script each message is a number, and each language, English too, is a
// list of only the messages that the page says. Their values are renamed a, b, c...
import { parse } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { entryFor, languages } from "./catalogues.js";
import { callsIn, placesIn } from "./extract.js";

const isTerm = (key) => entryFor(key).msgctxt === "term";

function shortName(key, name) {
  const names = new Set(placesIn(parse(entryFor(key).msgid)).map(({ value }) => value));
  return String.fromCharCode("a".charCodeAt(0) + [...names].indexOf(name));
}

function withShortNames(key, text) {
  const parts = parse(text);
  const places = placesIn(parts);
  for (const place of places) place.value = shortName(key, place.value);
  return places.length > 0 ? printAST(parts) : text;
}

/** One long text is smaller than a list of them. */
function listCode(texts) {
  if (texts.some((text) => text.includes("^"))) return JSON.stringify(texts);
  return `${JSON.stringify(texts.join("^"))}.split("^")`;
}

function editsFor({ key, pattern, values }, mark) {
  const renamed = values.map(({ key: { name, start, end }, shorthand }) => {
    return { start, end, text: shortName(key, name) + (shorthand ? `: ${name}` : "") };
  });
  return [{ start: pattern.start, end: pattern.end, text: mark }, ...renamed];
}

/** Vite plugins, in place of `languages`. Messages are numbered last, when unused code has gone. */
export function numberedMessages(catalogues) {
  const marked = [];
  const numbering = {
    name: "numbered-messages",
    enforce: "pre",
    transform(code, id) {
      if (!/\.tsx?$/.test(id)) return;
      const edits = callsIn(id, code)
        .filter(({ key }) => !isTerm(key))
        .flatMap((call) => editsFor(call, `"@message ${marked.push(call.key) - 1}"`));
      // From the last to the first, so that the places of the earlier ones hold.
      return edits
        .sort((a, b) => b.start - a.start)
        .reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
    },
    renderChunk(code) {
      const keys = [];
      const numbered = code.replace(/"@message (\d+)"/g, (_, mark) => {
        if (!keys.includes(marked[mark])) keys.push(marked[mark]);
        return keys.indexOf(marked[mark]);
      });
      const lists = Object.entries({ en: {}, ...catalogues }).map(([language, catalogue]) => {
        const texts = keys.map((key) => withShortNames(key, catalogue[key] ?? entryFor(key).msgid));
        return `"${language}": ${listCode(texts)}`;
      });
      return numbered.replace(/\{\s*"?lists"?: "@lists"\s*\}/, () => `{${lists}}`);
    },
  };
  return [numbering, languages(catalogues, { lists: "@lists" })];
}
