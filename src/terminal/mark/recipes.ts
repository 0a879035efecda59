// How a program in each language is built and run.

import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, posix } from "node:path";
import type { Message } from "../../language/messages.ts";
import { lackOfC, lackOfJava, lackOfNode, lackOfPython } from "./lacks.ts";
import { SHIMS } from "./shims.ts";

export interface SourceFile {
  /** As it was handed in. */
  name: string;
  /** Where it is put, from the program's folder. */
  path: string;
  text: string;
}

export interface Recipe {
  language: string;
  extensions: RegExp;
  /** The real path of each tool that it needs, or undefined for one that is not here. */
  tools(): (string | undefined)[];
  /** Where a file must be, if the language cares. */
  pathOf?(source: SourceFile): string;
  isEntry(source: SourceFile): boolean;
  /** Ways to build, tried in turn. */
  builds(tools: string[], entry: SourceFile, others: SourceFile[]): string[][];
  run(tools: string[], entry: SourceFile): string[];
  /** What this machine lacks, if that explains the errors of a build or a run. `code` is all the sources. */
  lacks(errors: string, code: string): Message | undefined;
  /** Whether it starts so quickly that hundreds of runs can be spared. */
  startsQuickly: boolean;
}

const JAVA_FLAGS = ["-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/** Two of Java's own threads wake on a timer, which on the fast clock is hundreds of times a second. */
const JAVA_AT_REST = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:GuaranteedSafepointInterval=0",
  "-XX:AsyncDeflationInterval=0",
];
const PROGRAM = process.platform === "win32" ? "snailfair-program.exe" : "./snailfair-program";
const hasMain = ({ text }: SourceFile): boolean =>
  /\b(_t)?main\s*\([^;{]*\)[^;{]*\{/.test(codeOf(text));
const pathsOf = (sources: SourceFile[]): string[] => sources.map(({ path }) => `./${path}`);

function compiled(
  language: string,
  extensions: RegExp,
  compilers: string[],
  flags: string[],
): Recipe {
  return {
    language,
    extensions,
    tools: () => [onPath(...compilers)],
    isEntry: hasMain,
    builds: ([compiler = ""], entry, others) =>
      // A file may be included by the main one, or be left from another exercise.
      [[entry, ...others.filter((each) => !hasMain(each))], [entry]].map((files) => [
        compiler,
        "-w",
        ...flags,
        "-idirafter",
        SHIMS,
        "-o",
        PROGRAM,
        ...pathsOf(files),
        "-lm",
        "-pthread",
      ]),
    run: () => [PROGRAM],
    lacks: lackOfC,
    startsQuickly: true,
  };
}

export const JAVA: Recipe = {
  language: "Java",
  extensions: /\.java$/i,
  tools: () => [onPath("javac"), onPath("java")],
  // An export renames files, and a public class must be in a file of its own name.
  pathOf: (source) => `${javaClass(source, /\bpublic\s+(?:\w+\s+)*$/).replaceAll(".", "/")}.java`,
  isEntry: hasMain,
  builds: ([javac = ""], entry, others) =>
    [[entry, ...others], [entry]].map((files) => [
      javac,
      ...JAVA_FLAGS.map((flag) => `-J${flag}`),
      "-encoding",
      "UTF-8",
      "-nowarn",
      "-proc:none",
      "-sourcepath",
      ".",
      "-d",
      ".",
      ...pathsOf(files),
    ]),
  run: ([, java = ""], entry) => [
    java,
    ...JAVA_FLAGS,
    ...JAVA_AT_REST,
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-cp",
    ".",
    javaClass(entry),
  ],
  lacks: lackOfJava,
  startsQuickly: false,
};

export const RECIPES: Recipe[] = [
  JAVA,
  {
    language: "Python",
    extensions: /\.py$/i,
    tools: () => [realPython()],
    isEntry: () => true,
    builds: ([python = ""], entry) => [[python, "-I", "-m", "py_compile", ...pathsOf([entry])]],
    run: ([python = ""], entry) => [python, ...pathsOf([entry])],
    lacks: lackOfPython,
    startsQuickly: true,
  },
  compiled(
    "C",
    /\.c$/,
    ["gcc", "cc", "clang"],
    ["-std=gnu17", "-fcommon", "-Wno-implicit-function-declaration", "-Wno-implicit-int"],
  ),
  compiled("C++", /\.(cpp|cc|cxx|C|CPP)$/, ["g++", "c++", "clang++"], ["-fpermissive"]),
  {
    language: "JavaScript",
    extensions: /\.[cm]?js$/i,
    tools: () => [realpathSync(process.execPath)],
    isEntry: () => true,
    builds: ([node = ""], entry) => [[node, "--check", ...pathsOf([entry])]],
    run: ([node = ""], entry) => [node, ...pathsOf([entry])],
    lacks: lackOfNode,
    startsQuickly: true,
  },
];

const PAUSES = /(sleep(_for)?|wait(_for)?|setTimeout|setInterval)\s*\(/i;

/** It is told from the source and not from a clock, so that it is the same on a busy machine. */
export function runsQuickly({ startsQuickly }: Recipe, code: string): boolean {
  return startsQuickly && !PAUSES.test(code);
}

export function onPath(...names: string[]): string | undefined {
  const endings = process.platform === "win32" ? [".exe"] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const found = names
    .flatMap((name) =>
      folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))),
    )
    .find(existsSync);
  return found && realpathSync(found);
}

/** What is on the path may be a script that chooses a Python, as with pyenv. */
function realPython(): string | undefined {
  const python = onPath("python3", "python");
  if (!python) return undefined;
  const asked = spawnSync(
    python,
    ["-I", "-c", "import os, sys; print(os.path.realpath(sys.executable))"],
    {
      cwd: tmpdir(),
      encoding: "utf8",
    },
  );
  return asked.stdout?.trim() || undefined;
}

/** Without comments and strings, in a language like C. */
function codeOf(text: string): string {
  return text.replace(
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
    " ",
  );
}

/** The full name of the outer class whose modifiers match, or else of the one that holds `main`. */
function javaClass({ path, text }: SourceFile, modifiers?: RegExp): string {
  const code = codeOf(text);
  const classes: { name: string; at: number }[] = [];
  let depth = 0;
  for (const { 0: token, 1: name, index } of code.matchAll(
    /[{}]|\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu,
  )) {
    if (!name) depth += token === "{" ? 1 : -1;
    else if (depth === 0) classes.push({ name, at: index });
  }
  const chosen =
    (modifiers && classes.find(({ at }) => modifiers.test(code.slice(Math.max(0, at - 60), at)))) ??
    classes.findLast(({ at }) => at < code.search(/\bvoid\s+main\s*\(/)) ??
    classes[0];
  const [, pack] = /\bpackage\s+([\p{L}\d_$]+(?:\.[\p{L}\d_$]+)*)\s*;/u.exec(code) ?? [];
  return `${pack ? `${pack}.` : ""}${
    chosen?.name ??
    posix
      .basename(path)
      .replace(/\.\w+$/, "")
      .replace(/\W/g, "_")
  }`;
}
