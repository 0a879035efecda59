// How a program in each language is built and run.

import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, posix } from "node:path";

export interface Source {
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
  pathOf?(source: Source): string;
  isEntry(source: Source): boolean;
  /** Ways to build, tried in turn. */
  builds(tools: string[], entry: Source, others: Source[]): string[][];
  run(tools: string[], entry: Source): string[];
  /** A complaint that is about this machine, and not about the program. */
  lacks: RegExp;
}

/** Stand-ins for Windows' headers and commands are in this folder, beside the student's files. */
export const SHIMS = "snailfair-shims";

const JAVA_FLAGS = ["-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
const PROGRAM = process.platform === "win32" ? "snailfair-program.exe" : "./snailfair-program";
const hasMain = ({ text }: Source): boolean => /\bmain\s*\([^;{]*\)[^;{]*\{/.test(codeOf(text));
const pathsOf = (sources: Source[]): string[] => sources.map(({ path }) => `./${path}`);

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
    lacks: /fatal error: (SDL|SFML|GL|graphics|ncurses|curses|raylib)\S*: No such file/,
  };
}

export const RECIPES: Recipe[] = [
  {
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
      "-Dfile.encoding=UTF-8",
      "-Dstdout.encoding=UTF-8",
      "-cp",
      ".",
      javaClass(entry),
    ],
    lacks: /HeadlessException|libawt|package (javafx|org\.junit|edu|acm)\b.* does not exist/,
  },
  {
    language: "Python",
    extensions: /\.py$/i,
    tools: () => [realPython()],
    isEntry: () => true,
    builds: ([python = ""], entry) => [[python, "-I", "-m", "py_compile", ...pathsOf([entry])]],
    run: ([python = ""], entry) => [python, ...pathsOf([entry])],
    lacks: /ModuleNotFoundError|TclError/,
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
    lacks: /Cannot find (module|package) '[^./]|(document|window|prompt|alert) is not defined/,
  },
];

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
function javaClass({ path, text }: Source, modifiers?: RegExp): string {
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
