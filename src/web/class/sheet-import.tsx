// Bringing results in from a sheet, a file or another group's link.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { firstFew } from "../../formats/grid/problems.ts";
import { readLink } from "../../formats/links.ts";
import { describe } from "../../formats/rules.ts";
import { RULES_NOT_A_TALLY, readTally } from "../../formats/tally/read.ts";
import { type Group, pooled, sizeOf } from "../../formats/tally/tally.ts";
import { counted, printable } from "../../input/plain-text.ts";
import { trialsText } from "../../wording/class-report.ts";
import { SendOn } from "../lab/send-on.tsx";
import { FileButton, sheetBytes, useDrops } from "../parts/file-button.tsx";
import { suitable } from "../suitable.ts";
import { CHANGE_THE_RULES, setPasted, visit } from "../visit.ts";
import { type ClassResults, resultsKey } from "./results.ts";

interface Report {
  ok: boolean;
  lines: string[];
  /** What was offered, if it was a table of rules. */
  rules?: string | Uint8Array;
}

export function SheetImport({ results }: { results: ClassResults }): JSX.Element {
  const box = `${results.rules.game} results`;
  const text = visit.pastedTables.value[box] ?? "";
  const [report, setReport] = useState<Report & { about?: unknown }>();
  const shown = !report?.ok || report.about === results.groups ? report : undefined;
  function setText(typed: string): void {
    setPasted(box, typed);
    setReport(undefined);
  }
  function tell(reports: Report[]): void {
    const ok = reports.every((each) => each.ok);
    const lines = reports.flatMap((each) => each.lines);
    const rules = reports.find((each) => each.rules)?.rules;
    setReport({ ok, lines, rules, about: results.groups });
  }
  function takePasted(): void {
    const links = text.match(/\S*#\/\S*/g);
    const reports = links
      ? links.map((address) => addLink(results, address))
      : [addSheet(results, text, results.nextName)];
    if (reports.every(({ ok }) => ok)) setText("");
    tell(reports);
  }
  async function open(files: File[]): Promise<void> {
    const reports: Report[] = [];
    for (const file of files) {
      const name = printable(file.name);
      const added = addSheet(results, await sheetBytes(file), name);
      reports.push({ ...added, lines: added.lines.map((line) => `${name}: ${line}`) });
    }
    tell(reports);
  }
  useDrops(({ files }) => open(Array.from(files)));
  return (
    <div class="stack">
      <label for="sheet">Or paste a sheet of results, or a group's link</label>
      <textarea
        id="sheet"
        rows={Math.min(6, text.split("\n").length)}
        value={text}
        spellcheck={false}
        aria-invalid={shown?.ok === false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p role="alert" class={shown?.ok ? "lines" : "reason"}>
        {firstFew(shown?.lines ?? [])
          .map(suitable)
          .join("\n")}
      </p>
      <div class="controls">
        <button type="button" onClick={takePasted}>
          Add these results
        </button>
        <FileButton many name="Open a sheet" onFiles={open} />
        {shown?.rules && (
          <SendOn
            input={shown.rules}
            to={results.rules.game}
            game={results.rules.game}
            panel={CHANGE_THE_RULES}
          />
        )}
      </div>
    </div>
  );
}

const REPEAT = "The very same counts were here already. If this sheet was added twice, press Undo.";

function addSheet(results: ClassResults, input: string | Uint8Array, name: string): Report {
  const tally = readTally(input, results.rules, results.counted, name);
  if (!tally.ok) {
    const lines = tally.problems.map(({ message }) => message);
    return { ok: false, lines, rules: lines.includes(RULES_NOT_A_TALLY) ? input : undefined };
  }
  const countsOf = ({ counts }: Group): string => JSON.stringify(counts);
  const known = new Set(results.groups.map(countsOf));
  const isRepeat = tally.groups.every((group) => known.has(countsOf(group)));
  results.put(...tally.groups.map((group) => ({ ...results.newGroup(), ...group })));
  const size = trialsText(results.rules.game, results.counted, sizeOf(pooled(tally.groups)));
  return {
    ok: true,
    lines: [
      `${size} added, from ${counted(tally.groups.length, "group")}.`,
      ...(isRepeat ? [REPEAT] : []),
      ...tally.notes,
    ],
  };
}

function addLink(results: ClassResults, address: string): Report {
  const refused = (reason: string): Report => ({ ok: false, lines: [reason] });
  const link = readLink(address);
  if (!link.ok) return refused(link.reason);
  const { rules, results: shared } = link.value;
  if (!rules || !shared)
    return refused('That link holds no results. Ask for the one from "Share these results".');
  if (resultsKey(rules, "wins") !== resultsKey(results.rules, "wins"))
    return refused(`Those results are for other rules, ${describe(rules)}, and are not added.`);
  if (shared.counted !== results.counted)
    return refused(
      `That link counts ${shared.counted}, and this table counts ${results.counted}. Change what was counted, and add it there.`,
    );
  const added = results.put(...shared.groups);
  return {
    ok: true,
    lines: [
      added > 0
        ? `${counted(added, "group")} added.`
        : "Those results were here already, and count once.",
    ],
  };
}
