// Tells a program's source from what it prints. Source has many different lines in the syntax of
// code. Output repeats a few lines, even if those look like code.

const SOURCE_NAME =
  /(^|[\\/])makefile$|\.(java|kts?|scala|groovy|gradle|clj|c|cc|cpp|cxx|c\+\+|h|hh|hpp|cs|fs|vb|bas|pyw?|ipynb|[cm]?js|[jt]sx|ts|php|rb|pl|lua|go|rs|zig|swift|dart|m|r|jl|hs|ml|exs?|erl|lisp|scm|rkt|pas|adb|f|f9[05]|cob|asm|sh|bat|ps1|psc)$/i;

const CODE_LINES = [
  /^[\w$.:]+!?\((?![\d\s,-]+\)).*\)[;:]?$/, // A call, with more in it than numbers.
  /^([\w<>[\]*]+ ){0,4}[\w$.[\]]+ ?([-+*:]?=|<-) ?[^=].*([("[+*]|;$)/, // An assignment of more than a value.
  /[\w)] ?\{$|(\w\(|<<|>>|\+\+).*;$/, // The start of a block, or the end of a statement.
  /^(#include|import|using|def|return|puts|echo|Dim|Sub)\b/,
  /^\(?(if|elif|elsif|elseif|while|until|for)\b.*[<>=(]/i,
];

const COMMENT = /^(\/[/*]|[*#%] |-- )/;

/** A student's program is shorter than this, so output that follows it in one file is reached. */
const MOST_LINES = 600;
const LONGEST_STATEMENT = 200;
/** More than a short traceback quotes. */
const MANY_STATEMENTS = 5;
/** The least share of non-comment lines that must look like code. Low, as we know few patterns. */
const LEAST_SHARE = 0.2;

export function isSourceCode(text: string, fileName: string): boolean {
  const lines = text
    .split("\n", MOST_LINES)
    .map((line) => line.slice(0, LONGEST_STATEMENT).trim())
    .filter((line) => /\p{L}/u.test(line));
  const wordings = new Map(lines.map((line) => [line.replace(/\P{L}+/gu, ""), line]));
  const statements = [...wordings.values()].filter((line) =>
    CODE_LINES.some((pattern) => pattern.test(line)),
  ).length;
  const isRepetitive = wordings.size < lines.length / 2;
  // `java Race > Race.r` is still output, and a source with a run pasted in a comment is still source.
  if (SOURCE_NAME.test(fileName)) return statements >= MANY_STATEMENTS || !isRepetitive;
  if (isRepetitive) return false;
  return statements >= MANY_STATEMENTS
    ? statements >= LEAST_SHARE * lines.filter((line) => !COMMENT.test(line)).length
    : statements > lines.length / 2;
}
