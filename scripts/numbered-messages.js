// Keeps the page small. In its script each message is a number, and each language, English too, is a
// list of only the messages that the page says. So the English is not repeated as every catalogue's keys.
import { entryFor, languages } from "./catalogues.js";
import { callsIn, extract } from "./extract.js";

const isTerm = (key) => entryFor(key).msgctxt === "term";

/** Vite plugins, in place of `languages`. */
export function numberedMessages(catalogues) {
  const keys = [...extract()]
    .filter(
      ([key, { files }]) => !isTerm(key) && files.some((file) => !file.startsWith("src/terminal/")),
    )
    .map(([key]) => key);
  const lists = Object.entries({ en: {}, ...catalogues }).map(([code, catalogue]) => [
    code,
    keys.map((key) => catalogue[key] ?? entryFor(key).msgid),
  ]);
  const numbering = {
    name: "numbered-messages",
    enforce: "pre",
    transform(code, id) {
      if (!/\.tsx?$/.test(id)) return;
      const calls = callsIn(id, code).filter(({ key }) => !isTerm(key));
      // From the last to the first, so that the places of the earlier ones hold.
      return calls
        .sort((a, b) => b.start - a.start)
        .reduce(
          (text, { key, start, end }) => text.slice(0, start) + keys.indexOf(key) + text.slice(end),
          code,
        );
    },
  };
  return [numbering, languages(catalogues, Object.fromEntries(lists))];
}
