import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Checked,
  checkCsv,
  type Exercise,
  MOST_OUTPUT_BYTES,
  MOST_PROGRAMS,
  type Program,
} from "../../check/check.ts";
import { unreadable } from "../../check/verdict.ts";
import { counted, printable } from "../../input/plain-text.ts";
import { classText } from "../../wording/check-report.ts";
import { downloadCsv } from "../download.ts";
import { useCalculation, waiting } from "../lab/workers.ts";
import { visit } from "../visit.ts";
import type { OpenedProgram } from "./outputs.tsx";
import { RaceAsRead } from "./replay.tsx";
import { Verdict } from "./verdict.tsx";

/** Typing starts no worker until it pauses. */
const PAUSE_MILLISECONDS = 150;

export function Results({
  exercise,
  exerciseKey,
}: {
  exercise: Exercise;
  exerciseKey: string;
}): JSX.Element {
  const pasted = visit.pastedOutput.value;
  const opened = visit.openedPrograms.value;
  const given = useMemo(
    (): OpenedProgram[] =>
      opened.length > 0 || pasted.trim() === ""
        ? opened
        : [{ name: "What you pasted", files: [{ content: pasted }] }],
    [pasted, opened],
  );
  const question = useMemo(
    () => (given.length > 0 && given.length <= MOST_PROGRAMS ? { given } : undefined),
    [given, exerciseKey],
  );
  const programs = useCalculation(question, async (jobs) => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    const checked: Checked[] = [];
    for (const program of given) {
      // One bad file never stops the rest.
      checked.push(
        await contentsOf(program)
          .then((read) => jobs.checkProgram(read, exercise))
          .catch(() => ({
            name: program.name,
            ...unreadable(exercise.game, "This could not be read. Is it a folder?"),
          })),
      );
    }
    return checked;
  });
  const [chosen, setChosen] = useState<Checked>();
  const shown = programs?.find((program) => program === chosen || programs.length === 1);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (programs)
      box.current?.querySelector(".verdict .lead, h2")?.scrollIntoView({ block: "nearest" });
  }, [programs, shown]);
  const meanwhile =
    given.length > MOST_PROGRAMS
      ? `The limit is ${counted(MOST_PROGRAMS, "program")} at a time.`
      : question
        ? waiting("Checking...")
        : "The verdict will be here. Nothing that you give it leaves this page.";
  return (
    <div class="stack results" ref={box}>
      <p role="status" class={programs ? "unseen" : "card hint"}>
        {programs ? printable(shown?.summary ?? classText(programs)) : meanwhile}
      </p>
      {programs && programs.length > 1 && (
        <Class programs={programs} shown={shown} onChoose={setChosen} />
      )}
      {shown && <Verdict program={shown} />}
      {shown?.replay && shown.replay.distances.length > 1 && <RaceAsRead replay={shown.replay} />}
    </div>
  );
}

async function contentsOf({ name, files }: OpenedProgram): Promise<Program> {
  // One byte past the limit is enough to be refused for it.
  const read = async (content: Blob | string): Promise<string | Uint8Array> =>
    typeof content === "string"
      ? content
      : new Uint8Array(await content.slice(0, MOST_OUTPUT_BYTES + 1).arrayBuffer());
  return {
    name,
    files: await Promise.all(
      files.map(async (file) => ({ name: file.name, content: await read(file.content) })),
    ),
  };
}

interface ClassProps {
  programs: Checked[];
  shown?: Checked;
  onChoose: (program: Checked) => void;
}

function Class({ programs, shown, onChoose }: ClassProps): JSX.Element {
  return (
    <section class="card">
      <h2>{classText(programs)}</h2>
      <ul class="programs">
        {programs.map((program, index) => (
          <li key={index} class={program.verdict}>
            <button
              type="button"
              aria-pressed={program === shown}
              onClick={() => onChoose(program)}
            >
              {printable(program.name)}: {program.verdict}
            </button>
          </li>
        ))}
      </ul>
      <p>
        <button type="button" onClick={() => downloadCsv("verdicts.csv", [checkCsv(programs)])}>
          Download as CSV
        </button>
      </p>
    </section>
  );
}
