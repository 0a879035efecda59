// Builds one of a student's programs, and lends a way to run it.

import { mkdtempSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { type Message, msg } from "../../language/messages.ts";
import type { Run, RunPlan } from "../running/run-program.ts";
import type { Runner } from "../running/trial.ts";
import { linesOf, TROUBLE_LINES } from "../running/troubles.ts";
import { build, buildComplaint, writeSources } from "./build.ts";
import type { Recipe } from "./recipes.ts";
import type { Confine } from "./sandbox.ts";
import type { Program } from "./sources.ts";

export interface Workshop extends Pick<Runner, "clock" | "seconds"> {
  confine: Confine;
  toolsFor(recipe: Recipe): (string | undefined)[];
  /** A private folder, in which each program gets one. */
  scratch: string;
}

/** Why a program could not be run. */
export interface Obstacle {
  trouble: "look" | "no build";
  lead: Message;
  lines: string[];
}

const BUILD: RunPlan = { answers: [], timeoutSeconds: 300, mostBytes: 1_000_000 };
/** With less than this free, a build may have failed for want of room. */
const LEAST_FREE_BYTES = 10_000_000;

export async function withRunner<T>(
  program: Program,
  { confine, toolsFor, scratch, clock, seconds }: Workshop,
  use: (runner: Runner) => Promise<T>,
): Promise<{ result: T } | { obstacle: Obstacle }> {
  const { recipe, entry } = program;
  const tools = toolsFor(recipe).map((tool) => tool ?? "");
  if (tools.includes("")) {
    const lead = msg("It is in {language}, which is not installed on the machine that marked it.", {
      language: recipe.language,
    });
    return { obstacle: { trouble: "look", lead, lines: [] } };
  }
  const folder = mkdtempSync(join(scratch, "program-"));
  const job = { folder, needs: [...tools, ...clock.libraries] };
  try {
    writeSources(folder, program);
    const failure = await build(program, tools, (command) =>
      confine({ ...job, command, isBuild: true, env: {} }, BUILD),
    );
    if (failure) {
      refuseFullDisk(folder);
      return { obstacle: lackIn(program, [failure]) ?? unbuilt(failure) };
    }
    const command = recipe.run(tools, entry);
    const run: Runner["run"] = (plan, { forRun }) =>
      confine({ ...job, command, isBuild: false, env: forRun() }, plan);
    return { result: await use({ run, clock, seconds }) };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function refuseFullDisk(folder: string): void {
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < LEAST_FREE_BYTES)
    throw Object.assign(new Error("The disk is full"), { code: "ENOSPC", syscall: "write" });
}

export function codeIn({ entry, others }: Program): string {
  return [entry, ...others].map(({ text }) => text).join("\n");
}

/** What this machine lacks, if the errors of these runs show that. */
export function lackIn(program: Program, runs: readonly Run[]): Obstacle | undefined {
  for (const { errors } of runs) {
    const lack = errors && program.recipe.lacks(errors, codeIn(program));
    if (lack) return lacking(program, lack, linesOf(errors).slice(0, TROUBLE_LINES));
  }
  return undefined;
}

export function lacking({ entry }: Program, lack: Message, lines: string[] = []): Obstacle {
  // Translators: a file's name or a flag, and then a sentence about it.
  return {
    trouble: "look",
    lead: msg("{where}: {text}", { where: entry.name, text: lack }),
    lines,
  };
}

function unbuilt(failure: Run): Obstacle {
  const lines = linesOf(failure.errors || failure.text).slice(0, TROUBLE_LINES);
  if (failure.ending !== "error")
    return { trouble: "look", lead: msg("Building it went past a limit of time or size."), lines };
  const lead = msg("It does not build: {complaint}", { complaint: buildComplaint(failure) });
  return { trouble: "no build", lead, lines };
}
