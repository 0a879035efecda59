// Marks one program that opens a window.

import type { Probed } from "../../check/exercise.ts";
import type { Probe } from "../../check/window/report.ts";
import { confirmed, proposalOf, restsOnChance, unjudged } from "../../marking/proposal.ts";
import type { HandedFile } from "../mark/files.ts";
import type { Attempt, Marking } from "../mark/marking.ts";
import type { Program } from "../mark/sources.ts";
import { linesOf, TROUBLE_LINES } from "../running/troubles.ts";
import { withProbe } from "./probing.ts";

/** A chance that looks wrong is a fault only if a fresh race shows it too. */
export async function examineProbed(
  { exercise, task }: Pick<Marking, "exercise" | "task">,
  probe: Probe,
): Promise<Probed> {
  const { probed, marking: { ofChance = [] } = {} } = exercise;
  if (!probed) throw new RangeError(`${exercise.name} opens no window.`);
  const first = await probed(task, probe);
  if (!restsOnChance(first.assessment, ofChance)) return first;
  const fresh = await probed(task, probe);
  return { ...first, assessment: confirmed(first.assessment, fresh.assessment, ofChance) };
}

export async function tryInWindow(
  program: Program,
  files: readonly HandedFile[],
  marking: Marking,
): Promise<Attempt> {
  const { exercise } = marking;
  const done = await withProbe(program, files, marking, (probe) => examineProbed(marking, probe));
  if ("obstacle" in done)
    return { proposal: { ...unjudged(exercise, done.obstacle.lead), ...done.obstacle }, runs: [] };
  const { assessment, outputs, pictures, errors } = done.result;
  const proposal = proposalOf(assessment, exercise);
  // An error may come from an image or a sound that is missing here, so it is shown and is no fault.
  const lines = linesOf(errors).slice(0, TROUBLE_LINES);
  return {
    proposal: { ...proposal, lines },
    runs: outputs.map(({ name = "", text }, at) => ({ number: at + 1, name, text, errors: "" })),
    pictures: pictures.map((png) => Buffer.from(png, "base64")),
  };
}
