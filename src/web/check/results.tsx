import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { unreadable } from "../../check/assessment.ts";
import { type Checked, MOST_PROGRAMS } from "../../check/check.ts";
import type { Task } from "../../check/exercise.ts";
import { exerciseNamed } from "../../check/exercises.ts";
import type { Jobs } from "../../check/jobs.ts";
import { readProgram } from "../../check/output/files.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { printable } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { classText } from "../../wording/check-report.ts";
import { useCalculation, waiting } from "../lab/workers.ts";
import { ClassList } from "./class-list.tsx";
import { change, given } from "./given.ts";
import type { OpenedProgram } from "./kept.ts";
import { asOneProgram } from "./one-program.ts";
import { Reading } from "./reading.tsx";
import { RaceAsRead } from "./replay.tsx";
import { Verdict } from "./verdict.tsx";

/** Typing starts no worker until it pauses. */
const PAUSE_MILLISECONDS = 150;

export function Results({ task, taskKey }: { task: Task; taskKey: string }): JSX.Element {
  const { pasted, opened, labels, isOneProgram } = given.value;
  const names = exerciseNamed(task.game).printed?.racers?.(task) ?? [];
  // Labels that were chosen under another table may be too few or too many.
  const labelsOf = (place: number): string[] | undefined =>
    labels[place]?.length === names.length ? labels[place] : undefined;
  const asked = useMemo((): OpenedProgram[] => {
    if (isOneProgram) return [asOneProgram(opened)];
    if (opened.length > 0 || pasted.trim() === "") return opened;
    return [{ name: t("What you pasted"), files: [{ content: pasted }] }];
  }, [pasted, opened, isOneProgram]);
  const programs = useVerdicts(asked, task, taskKey, labelsOf);
  const [chosen, setChosen] = useState<{ of: OpenedProgram[]; place: number }>();
  const place = asked.length === 1 ? 0 : chosen?.of === asked ? chosen.place : undefined;
  const shown = place === undefined ? undefined : programs?.[place];
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const isFromList = shown && asked.length > 1;
    const target = isFromList ? ".verdict" : shown ? ".verdict .lead" : "h2";
    box.current?.querySelector(target)?.scrollIntoView({ block: isFromList ? "start" : "nearest" });
  }, [programs === undefined, chosen]);
  const meanwhile =
    asked.length > MOST_PROGRAMS
      ? t("The limit is {most, number} programs at a time.", { most: MOST_PROGRAMS })
      : asked.length > 0
        ? waiting(t("Checking..."))
        : t("The verdict will be here. Nothing that you give it leaves this page.");
  function relabel(chosen: string[] | undefined): void {
    const { [place ?? 0]: _, ...others } = labels;
    change({ ...given.value, labels: chosen ? { ...others, [place ?? 0]: chosen } : others });
  }
  return (
    <div class="stack results" ref={box}>
      <p role="status" class={programs ? "unseen" : "card hint"}>
        {programs ? printable(shown?.summary ?? classText(programs)) : meanwhile}
      </p>
      {programs && programs.length > 1 && (
        <ClassList
          programs={programs}
          shown={place}
          onChoose={(place) => setChosen({ of: asked, place })}
        />
      )}
      {shown && (
        <Verdict key={place} program={shown} isNamed={opened.length > 0}>
          {shown.markup && (
            <Reading
              markup={shown.markup}
              names={names.map(shownName)}
              labels={labelsOf(place ?? 0)}
              onChoose={relabel}
            />
          )}
        </Verdict>
      )}
      {shown?.replay && shown.replay.distances.length > 1 && <RaceAsRead replay={shown.replay} />}
    </div>
  );
}

/** Other labels check that one program again, and the old verdicts stay on show meanwhile. */
function useVerdicts(
  asked: OpenedProgram[],
  task: Task,
  taskKey: string,
  labelsOf: (place: number) => string[] | undefined,
): Checked[] | undefined {
  const known = useMemo(
    (): { verdicts: Map<string, Checked>; latest?: Checked[] } => ({ verdicts: new Map() }),
    [asked, taskKey],
  );
  const question = useMemo(
    () => (asked.length > 0 && asked.length <= MOST_PROGRAMS ? {} : undefined),
    [known, given.value.labels],
  );
  const programs = useCalculation(question, async (jobs) => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    const checked: Checked[] = [];
    for (const [place, program] of asked.entries()) {
      const labels = labelsOf(place);
      const key = JSON.stringify([place, labels]);
      const verdict =
        known.verdicts.get(key) ?? (await checkOpened(jobs, program, { ...task, labels }));
      known.verdicts.set(key, verdict);
      checked.push(verdict);
    }
    return checked;
  });
  useLayoutEffect(() => {
    if (programs) known.latest = programs;
  }, [programs]);
  return programs ?? known.latest;
}

/** One bad file never stops the rest. */
async function checkOpened(
  jobs: Jobs,
  { name, files }: OpenedProgram,
  task: Task,
): Promise<Checked> {
  const sources = files.map(({ name, content }) => ({
    name,
    read: (mostBytes: number) => contentOf(content, mostBytes),
  }));
  return jobs.checkProgram(await readProgram(name, sources), task).catch(() => ({
    name,
    ...unreadable(exerciseNamed(task.game), t("This could not be checked in this browser.")),
  }));
}

async function contentOf(
  file: Blob | string,
  mostBytes: number,
): Promise<Parsed<string | Uint8Array>> {
  if (typeof file === "string") return accept(file);
  try {
    // One byte past the limit is enough to be refused for it.
    return accept(new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer()));
  } catch {
    return refuse(
      "file-unread",
      "This could not be read. It may be a folder, or have changed since it was opened.",
    );
  }
}
