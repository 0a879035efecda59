// Copies a student's sources into a folder of their own, and finds and builds the programs among them.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { Decoder } from "../../formats/decode.ts";
import type { Run } from "../running/run-program.ts";
import type { Entry } from "./files.ts";
import { RECIPES, type Recipe, SHIMS, type Source } from "./recipes.ts";
import { SHIM_FILES } from "./shims.ts";

export interface Program {
  recipe: Recipe;
  entry: Source;
  others: Source[];
}

/** Sources, headers and the small texts that a program may read. Old builds and videos are left behind. */
const MOST_BYTES = { file: 1_000_000, all: 10_000_000 };

/** Each text file as UTF-8, whatever it was saved as. */
export function sourcesIn(entries: readonly Entry[]): Source[] {
  const isCode = ({ path }: Entry): boolean =>
    RECIPES.some(({ extensions }) => extensions.test(path.join("/")));
  const sources = new Map<string, Source & { resent: number }>();
  let room = MOST_BYTES.all;
  for (const { path, size, read } of [...entries].sort(
    (a, b) => Number(isCode(b)) - Number(isCode(a)) || a.path.length - b.path.length,
  )) {
    if (!read || size > Math.min(MOST_BYTES.file, room)) continue;
    const text = new Decoder().decode(read(), false);
    if (!text.ok) continue;
    room -= size;
    // Canvas calls a file that is sent again Race-1.py, and other files still import it as Race.
    const [, start = path.join("/"), resent = "0", ending = ""] =
      /^([^/]+)-(\d)(\.\w+)$/.exec(path.join("/")) ?? [];
    const source = { path: start + ending, text: text.value, resent: Number(resent) };
    source.path =
      RECIPES.find(({ extensions }) => extensions.test(source.path))?.pathOf?.(source) ??
      source.path;
    if ((sources.get(source.path)?.resent ?? -1) < source.resent) sources.set(source.path, source);
  }
  return [...sources.values()];
}

/** The likeliest first: one that no other file names, then the largest. A test's `main` is left last. */
export function programsAmong(sources: readonly Source[]): Program[] {
  const programs = RECIPES.flatMap((recipe) => {
    const own = sources.filter(({ path }) => recipe.extensions.test(path));
    return own
      .filter(recipe.isEntry)
      .map((entry) => ({ recipe, entry, others: own.filter((each) => each !== entry) }));
  });
  const names = (source: Source, other: Source): boolean =>
    source.text.split(/[^\p{L}\d_]+/u).includes(posix.parse(other.path).name);
  const rank = ({ entry, others }: Program): number =>
    (others.some((other) => names(other, entry)) || /test/i.test(posix.basename(entry.path))
      ? 0
      : MOST_BYTES.all) + entry.text.length;
  const ranks = new Map(programs.slice(0, MOST_RANKED).map((program) => [program, rank(program)]));
  return [...ranks].sort((a, b) => b[1] - a[1]).map(([program]) => program);
}

const MOST_RANKED = 50;

export function writeSources(folder: string, sources: readonly Source[]): void {
  const shims =
    process.platform === "win32"
      ? []
      : Object.entries(SHIM_FILES).map(([name, text]) => ({ path: `${SHIMS}/${name}`, text }));
  for (const { path, text } of [...sources, ...shims]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
}

/** Gives the first way's failure if no way builds it. */
export async function build(
  { recipe, entry, others }: Program,
  tools: string[],
  run: (command: string[]) => Promise<Run>,
): Promise<Run | undefined> {
  let failure: Run | undefined;
  for (const command of recipe
    .builds(tools, entry, others)
    .slice(0, others.length > 0 ? undefined : 1)) {
    const done = await run(command);
    if (done.ending === "ended") return undefined;
    failure ??= done;
  }
  return failure;
}
