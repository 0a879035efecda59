// How long a class takes to mark, and what libfaketime saves for one student who sleeps a second a tick.
import { loadavg } from "node:os";
import { dirname, join } from "node:path";
import { ensureCompilers } from "../scripts/compilers.js";
import { root } from "../scripts/tools.js";
import { report, scratchFile, snailfair, timeInTurns } from "./measure.js";

const CLASS = join(root, "test/class/race");
const SLEEPER = [join(CLASS, "s01"), "--one"];

function secondsToMark(name, words, variables, rules = "sprint") {
  const out = join(dirname(scratchFile("marks/.keep", "")), name);
  const command = ["mark", "race", ...words, "--rules", rules, "--out", out];
  return timeInTurns(1, () => snailfair(command, "ignore", variables))[0] / 1000;
}

ensureCompilers();
console.log(`       load before marking: ${loadavg()[0].toFixed(1)}`);
report("marking a class of thirty", secondsToMark("class", [CLASS]), "s", { atMost: 120 });
const WINDOW = [join(root, "test/class/window/timer"), "--one", "--window"];
report("marking one race in a window", secondsToMark("window", WINDOW, {}, "mountains"), "s", {
  atMost: 20,
});
const fast = secondsToMark("fast", SLEEPER);
const real = secondsToMark("real", SLEEPER, { SNAILFAIR_REAL_TIME: "1" });
console.log(
  `       one student: ${fast.toFixed(1)} s with libfaketime and ${real.toFixed(0)} s without, ${(real / fast).toFixed(0)} times as long`,
);
