// Finds every message in the source: the English that is given to `t`, `msg` and their like.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { parseSync, Visitor } from "oxc-parser";
import { filesUnder, root } from "./tools.js";

/** Which argument of each function is the pattern. Its values come next. */
const PATTERN_AT = { t: 0, msg: 0, rich: 0, term: 0, reason: 1, refuse: 1 };

const AT_ONCE = ["t", "rich"];
const FUNCTIONS = [
  "ClassBody",
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunctionExpression",
];

/** The parts of a parsed pattern that name a value, at any depth. */
function placesIn(parts) {
  return parts.flatMap((part) => {
    if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
    const options = Object.values(part.options ?? {}).map(({ value }) => value);
    return [part, ...[part.children ?? [], ...options].flatMap(placesIn)];
  });
}

/** The names that a pattern needs values for. Throws if it is not in ICU's message format. */
export function namesIn(pattern) {
  const places = placesIn(parse(pattern));
  if (places.some(({ type, style }) => style || type === TYPE.date || type === TYPE.time))
    throw new Error("A value may be a number, a plural or a select, with no style.");
  return [...new Set(places.map(({ value }) => value))].sort();
}

/** Each message in a file, with any note for its translators. */
export function callsIn(path, code) {
  const { program, comments, module } = parseSync(path, code);
  const imported = module.staticImports.flatMap(({ entries }) =>
    entries.map(({ localName }) => localName.value),
  );
  const calls = [];
  let functions = 0;
  const CallExpression = ({ callee, arguments: given, start }) => {
    if (!Object.hasOwn(PATTERN_AT, callee.name) || !imported.includes(callee.name)) return;
    const [pattern, values] = given.slice(PATTERN_AT[callee.name]);
    if (!pattern) return;
    const where = `${path}:${code.slice(0, start).split("\n").length}`;
    if (typeof pattern.value !== "string") throw new Error(`${where}: Write the pattern whole.`);
    // The terminal alone knows its language before its modules load, and never changes it.
    if (functions === 0 && AT_ONCE.includes(callee.name) && !path.includes("src/terminal/"))
      throw new Error(`${where}: This would be worded before the language is known. Use msg.`);
    checkValues(where, pattern.value, values);
    const key = callee.name === "term" ? `term::${pattern.value}` : pattern.value;
    calls.push({ key, note: noteAt(start, code, comments) });
  };
  const counting = FUNCTIONS.flatMap((type) => [
    [type, () => functions++],
    [`${type}:exit`, () => functions--],
  ]);
  new Visitor({ CallExpression, ...Object.fromEntries(counting) }).visit(program);
  return calls;
}

function checkValues(where, pattern, values) {
  const properties = values ? values.properties : [];
  if (!properties?.every(({ key }) => key)) throw new Error(`${where}: Name each value.`);
  const given = properties.map(({ key }) => key.name).sort();
  try {
    const needed = namesIn(pattern);
    if (`${needed}` !== `${given}`) throw new Error(`It needs {${needed}}, and has {${given}}.`);
  } catch (error) {
    throw new Error(`${where}: ${error.message}`);
  }
}

/** A comment "Translators: ..." on the line above a call goes with it into the catalogues. */
function noteAt(start, code, comments) {
  const comment = comments.findLast(({ end }) => end < start);
  const isAbove = comment && code.slice(comment.end, start).split("\n").length <= 2;
  return isAbove ? /Translators: (.*)/.exec(comment.value)?.[1].trim() : undefined;
}

/** Every message by its key, in the order of the source, with the files that say it. */
export function extract() {
  const messages = new Map();
  const files = filesUnder(join(root, "src")).filter((file) =>
    /(?<!\.test|\.as)\.tsx?$/.test(file),
  );
  for (const file of files) {
    const path = relative(root, file).replaceAll("\\", "/");
    for (const { key, note } of callsIn(path, readFileSync(file, "utf8"))) {
      const known = messages.get(key);
      messages.set(key, {
        files: [...new Set([...(known?.files ?? []), path])],
        note: known?.note ?? note,
      });
    }
  }
  return messages;
}
