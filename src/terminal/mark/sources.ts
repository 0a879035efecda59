// A student's files as text, and the programs among them. No file is taken for an old copy of another.

import { posix } from "node:path";
import { Decoder } from "../../formats/text/decode.ts";
import { type Message, msg } from "../../language/messages.ts";
import type { HandedFile } from "./files.ts";
import { RECIPES, type Recipe, type SourceFile } from "./recipes.ts";

export interface Program {
  recipe: Recipe;
  entry: SourceFile;
  /** The other files in its language. */
  others: SourceFile[];
  /** Everything to put in its folder. */
  files: SourceFile[];
  /** Images and sounds, for a program that opens a window. */
  media?: { path: string; bytes: Uint8Array }[];
}

/** Sources, headers and the small texts that a program may read. Old builds and videos are left behind. */
const MOST_BYTES = { file: 1_000_000, all: 10_000_000 };
const MOST_RANKED = 50;
const NOTEBOOK = /\.ipynb$/i;
const ARCHIVE = /\.(tar|tgz|tar\.\w+|rar|7z)$/i;
/** Canvas adds -1, -10 or a UUID to the name of a file that it has seen before. */
const RENAMED = /^([^./]+)-(?:\d{1,3}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=\.[^/]*$)/;

function recipeFor(name: string): Recipe | undefined {
  return RECIPES.find(({ extensions }) => extensions.test(name));
}

export function isCode({ path }: HandedFile): boolean {
  return recipeFor(path.join("/")) !== undefined;
}

/** Those that fit within the limits. Code comes first, so that it is never crowded out. */
export function readableAmong(entries: readonly HandedFile[]): HandedFile[] {
  let room = MOST_BYTES.all;
  const codeFirst = [...entries].sort(
    (a, b) => Number(isCode(b)) - Number(isCode(a)) || a.path.length - b.path.length,
  );
  return codeFirst.filter(({ size }) => {
    const fits = size <= Math.min(MOST_BYTES.file, room);
    if (fits) room -= size;
    return fits;
  });
}

/** Each text file as UTF-8, whatever it was saved as. `unread` says what may hold a program, and was left. */
export function sourcesIn(entries: readonly HandedFile[]): {
  sources: SourceFile[];
  unread: Message[];
} {
  const readable = new Set(readableAmong(entries));
  const unread = entries.flatMap((entry) => whyUnread(entry, readable.has(entry)) ?? []);
  const sources = [...readable].flatMap(({ path, read }) => {
    const text = read && new Decoder().decode(read(), false);
    if (!text?.ok) return [];
    const source = { name: path.join("/"), path: path.join("/"), text: text.value };
    return { ...source, path: recipeFor(source.name)?.pathOf?.(source) ?? source.path };
  });
  return { sources, unread };
}

function whyUnread(entry: HandedFile, fits: boolean): Message | undefined {
  const file = entry.path.join("/");
  if (NOTEBOOK.test(file)) return msg("{file} is a notebook, which cannot be run here.", { file });
  if (ARCHIVE.test(file))
    return msg("{file} is an archive, and only zips can be opened here.", { file });
  return fits || !isCode(entry)
    ? undefined
    : msg("{file} was left out: the limit is 1 MB for a source file, and 10 MB for all.", { file });
}

/** The likeliest first: one that no other file names, then the largest. A test's `main` is left last. */
export function programsAmong(sources: readonly SourceFile[]): Program[] {
  const entries = RECIPES.flatMap((recipe) =>
    sources
      .filter((source) => recipe.extensions.test(source.path) && recipe.isEntry(source))
      .map((entry) => ({ recipe, entry })),
  );
  const names = (source: SourceFile, other: SourceFile): boolean =>
    source.text.split(/[^\p{L}\d_]+/u).includes(posix.parse(knownAs(other)).name);
  const rank = ({ entry, others }: Program): number =>
    (others.some((other) => names(other, entry)) || /test/i.test(posix.basename(entry.path))
      ? 0
      : MOST_BYTES.all) + entry.text.length;
  return entries
    .slice(0, MOST_RANKED)
    .map(({ recipe, entry }) => programOf(recipe, entry, sources))
    .map((program) => ({ program, rank: rank(program) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ program }) => program);
}

/** The name by which the student's other files call it. */
function knownAs({ path }: SourceFile): string {
  return path.replace(RENAMED, "$1");
}

/** Where several files want one name, the program's own gets it, then one from beside it, then one that has it. */
function programOf(recipe: Recipe, entry: SourceFile, sources: readonly SourceFile[]): Program {
  const claim = (source: SourceFile): number =>
    4 * Number(source === entry) +
    2 * Number(posix.dirname(source.name) === posix.dirname(entry.name)) +
    Number(!RENAMED.test(source.name));
  const weakestFirst = [...sources].sort((a, b) => claim(a) - claim(b));
  const chosen = [...new Map(weakestFirst.map((source) => [knownAs(source), source])).values()];
  const files = new Map(
    [...chosen.map((source) => ({ ...source, path: knownAs(source) })), ...weakestFirst].map(
      (source) => [source.path, source],
    ),
  );
  return {
    recipe,
    entry,
    others: chosen.filter((source) => source !== entry && recipe.extensions.test(source.path)),
    files: [...files.values()],
  };
}
