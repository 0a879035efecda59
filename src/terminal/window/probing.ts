// Builds the probe with a student's program, and runs it on a screen.

import { existsSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Probed } from "../../check/exercise.ts";
import type { Probe, ProbePlan } from "../../check/window/report.ts";
import { msg, t } from "../../language/messages.ts";
import { Refusal } from "../exit.ts";
import type { HandedFile } from "../mark/files.ts";
import { JAVA, onPath } from "../mark/recipes.ts";
import { type Program, readableAmong } from "../mark/sources.ts";
import { lacking, type Obstacle, type Workshop, withRunner } from "../mark/workshop.ts";
import type { Runner } from "../running/trial.ts";
import { PROBE_FILES } from "./probe-files.ts";

/** Runs a command on a screen of its own. Xvfb is kept on the real clock, and says which display it took. */
const ON_XVFB = `mkfifo .display
LD_PRELOAD= Xvfb -displayfd 3 -nolisten tcp -screen 0 1600x1100x24 3>.display 2>/dev/null &
read number <.display
DISPLAY=:$number "$@"
kill $!`;

/** What a Java program needs to reach the user's own screen. */
const SCREEN_VARIABLES = ["DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"];
const MEDIA = /\.(png|jpe?g|gif|bmp|wav|ttf)$/i;
/** These only end a hang. The probe itself stops far sooner. */
const SECONDS = { fast: 120, real: 600 };
const MOST_REPORT_BYTES = 20_000_000;

export function hasOwnScreen(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY);
}

/** Says what to install, before any work starts. */
export function refuseWithoutTools({ clock }: Workshop, isOwnScreen: boolean): void {
  const [javac, java] = JAVA.tools();
  const hasSwing =
    java &&
    (process.platform !== "linux" ||
      existsSync(join(dirname(dirname(java)), "lib/libawt_xawt.so")));
  const missing = [
    ...(javac && hasSwing ? [] : ["default-jdk"]),
    ...(isOwnScreen || onPath("Xvfb") ? [] : ["xvfb"]),
    ...(isOwnScreen || clock.isFast ? [] : ["faketime"]),
  ];
  if (missing.length > 0)
    throw new Refusal(
      t(
        "A race in a window needs a JDK with Swing. With no screen, it needs Xvfb and libfaketime too. On Debian or Ubuntu: {command}",
        {
          command: `sudo apt install ${missing.join(" ")}`,
        },
      ),
    );
}

/** `examine` may run the probe as often as it needs. */
export async function withProbe(
  program: Program,
  handed: readonly HandedFile[],
  workshop: Workshop,
  examine: (probe: Probe) => Promise<Probed>,
  isOwnScreen = false,
): Promise<{ result: Probed } | { obstacle: Obstacle }> {
  if (program.recipe !== JAVA)
    return {
      obstacle: lacking(program, msg("Only a window that is made in Java can be watched.")),
    };
  const probed: Program = {
    ...program,
    files: [...program.files, ...PROBE_FILES],
    media: mediaFor(program, handed),
    recipe: {
      ...JAVA,
      builds: (...given) =>
        JAVA.builds(...given).map((command) => [...command, "./snailfair/Probe.java"]),
      run: (...given) => onScreen(JAVA.run(...given), isOwnScreen),
    },
  };
  const toolsFor = (): (string | undefined)[] => [
    ...workshop.toolsFor(JAVA),
    ...(isOwnScreen ? [] : [onPath("Xvfb")]),
  ];
  return withRunner(probed, { ...workshop, toolsFor }, (runner) => {
    const probe: Probe = (plan) => runProbe(runner, plan, isOwnScreen);
    return examine(isOwnScreen ? oneAtATime(probe) : probe);
  });
}

/** The last word of Java's command is the student's class, which becomes the probe's argument. */
function onScreen(java: string[], isOwnScreen: boolean): string[] {
  const command = [
    ...java.slice(0, -1),
    "-Dawt.robot.gtk=false",
    "snailfair.Probe",
    ...java.slice(-1),
  ];
  return isOwnScreen ? command : ["/bin/sh", "-c", ON_XVFB, "sh", ...command];
}

/** Two windows on one screen would take the keyboard from each other. */
function oneAtATime(probe: Probe): Probe {
  let last: Promise<unknown> = Promise.resolve();
  return (plan) => {
    const next = last.then(() => probe(plan));
    last = next;
    return next;
  };
}

function runProbe(
  { run, clock: usual, seconds }: Runner,
  plan: ProbePlan,
  isOwnScreen: boolean,
): ReturnType<Probe> {
  const clock = plan.speed === 1 ? (usual.real ?? usual) : usual;
  // A picture of the user's own screen could hold anything, and nobody would look at it.
  const told = {
    ...plan,
    speed: clock.isFast ? plan.speed : 1,
    pictures: plan.pictures && !isOwnScreen,
  };
  const variables = [
    ...Object.entries(told).map(([name, value]) => [
      `SNAILFAIR_PROBE_${name.toUpperCase()}`,
      `${value ?? ""}`,
    ]),
    ...SCREEN_VARIABLES.filter((name) => isOwnScreen && process.env[name]).map((name) => [
      name,
      process.env[name],
    ]),
  ];
  const timeoutSeconds = seconds.given ?? SECONDS[usual.isFast ? "fast" : "real"];
  return run(
    { answers: [], timeoutSeconds, mostBytes: MOST_REPORT_BYTES },
    { ...clock, forRun: () => ({ ...clock.forRun(plan.speed), ...Object.fromEntries(variables) }) },
  );
}

/** The sources have been moved to where Java wants them, so each image is put wherever the program may look for it. */
function mediaFor({ entry }: Program, handed: readonly HandedFile[]): Program["media"] {
  const files = readableAmong(handed).filter(({ path }) => MEDIA.test(path.join("/")));
  return files.flatMap(({ path, read }) => {
    const endings = path.map((_, at) => path.slice(at).join("/"));
    const places = new Set([
      ...endings,
      ...endings.map((ending) => posix.join(posix.dirname(entry.path), ending)),
    ]);
    const bytes = read?.();
    return bytes ? Array.from(places, (place) => ({ path: place, bytes })) : [];
  });
}
