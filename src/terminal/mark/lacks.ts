// Tells an error that comes from this machine from one that comes from the program. Ours is never the student's fault.

import { type Message, msg } from "../../language/messages.ts";

const WINDOW = msg("It opens a window, and there is no screen here.");
// Translators: flags are typed as they are.
const JAVA_WINDOW = msg("It opens a window. A race in a window is marked with --window.");

function library(name: string | undefined): Message | undefined {
  return name ? msg("It needs {name}, which is not installed here.", { name }) : undefined;
}

/** A main that is not static or takes nothing, and the class IO, are allowed from Java 25. */
const NEWER_MAIN =
  /(?<!\bstatic\s[\w\s]*)\bvoid\s+main\s*\(|\bmain\s*\(\s*\)\s*(throws[^{]*)?\{|\bIO\.print/;

export function lackOfJava(errors: string, code: string): Message | undefined {
  if (/HeadlessException|libawt|AWTError/.test(errors)) return JAVA_WINDOW;
  if (/NullPointerException/.test(errors) && /\bSystem\s*\.\s*console\s*\(/.test(code))
    return msg("It uses System.console(), which needs a terminal, and has none here.");
  if (
    /preview feature|not supported in -source/.test(errors) ||
    (/error/i.test(errors) && NEWER_MAIN.test(code))
  )
    return msg("It seems to need a newer JDK than the one that is installed here.");
  const [, name] = /package (\S+) does not exist\s+import /.exec(errors) ?? [];
  return library(name);
}

export function lackOfPython(errors: string): Message | undefined {
  if (/TclError/.test(errors)) return WINDOW;
  return library(/No module named '(.+?)'/.exec(errors)?.[1]);
}

export function lackOfNode(errors: string): Message | undefined {
  if (/(document|window|prompt|alert) is not defined/.test(errors))
    return msg("It is written for a browser, and is run here by Node.");
  return library(/Cannot find (?:module|package) '([^./].*?)'/.exec(errors)?.[1]);
}

const UNKNOWN_NAME =
  /undefined reference to .(\w+)|.(\w+). (?:was not declared|undeclared|does not name a type)|unknown type name .(\w+)/;
/** Microsoft's additions to the standard library are named like _sleep or strcpy_s. */
const MICROSOFT_NAME = /^_|_s$/;

export function lackOfC(errors: string, code: string): Message | undefined {
  const [, header] = /fatal error: (\S+): No such file/.exec(errors) ?? [];
  if (header && code.toLowerCase().includes(`<${header.toLowerCase()}>`)) return library(header);
  const name = UNKNOWN_NAME.exec(errors)?.slice(1).find(Boolean);
  // Our stand-ins for these headers have only their common parts.
  if (name && (MICROSOFT_NAME.test(name) || /\b(windows|conio|tchar)\.h\b/i.test(code)))
    return msg("It uses {name}, which may be a part of Windows that is missing here.", { name });
  return undefined;
}

/** The stand-in for kbhit never sees a key, so a loop that waits for one never ends. */
export function lackOfKeys(code: string): Message | undefined {
  return /\b_?kbhit\s*\(/.test(code)
    ? msg("It uses {name}, which may be a part of Windows that is missing here.", { name: "kbhit" })
    : undefined;
}
