// Counting words beside `wc`, and how the time grows with one enormous word.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onPath } from "../scripts/browser.js";
import { root } from "../scripts/tools.js";
import { execute, peakMegabytes, report, scratchFile, snailfair, timeInTurns } from "./measure.js";

function fileOf(name, piece, megabytes) {
  return scratchFile(name, piece.repeat(Math.round((megabytes * 1e6) / Buffer.byteLength(piece))));
}

// Our own manual, with the curly quotes, dashes and accents that a novel would have.
const manual = readFileSync(join(root, "docs/rules.md"), "utf8").replace(/^\|.*\n/gm, "");
const prose = fileOf("prose.txt", `${manual.replaceAll("'", "’")} “Café”—naïve.\n`, 50);

if (onPath(["wc", "wc.exe"])) {
  const [wc, ours] = timeInTurns(
    7,
    () => execute("wc", ["-w", "-m", prose]),
    () => snailfair(["words", prose]),
  );
  report("words, 50 MB of prose", ours / wc, "times wc -w -m", { atMost: 6 });
} else console.log("NOT MEASURED words beside wc, which is not installed");
report("words, 50 MB of prose", peakMegabytes(["words", prose]), "MB", { atMost: 150 });

for (const [what, piece] of [
  ["one line", "snail "],
  ["one word", "snail"],
  ["one character", "\u0301"],
]) {
  const jobs = [5, 50]
    .map((megabytes) => fileOf(`${megabytes}.txt`, piece, megabytes))
    .map((file) => () => snailfair(["words", file]));
  const [small, large] = timeInTurns(3, ...jobs);
  report(`words, 50 MB in ${what}`, large / small, "times as long as 5 MB", { atMost: 12 });
}
