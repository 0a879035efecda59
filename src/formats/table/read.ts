// Reads a table of rules, however it was typed or saved. docs/formats.md says what is accepted.

import { accept } from "../../input/parsed.ts";
import { Decoder } from "../decode.ts";
import { CUSTOM } from "../rules.ts";
import { buildRules, refused } from "./build.ts";
import { gameOf, settleColumns } from "./columns.ts";
import { splitTable } from "./grid.ts";
import { EXAMPLE, findHeader } from "./header.ts";
import { Findings, type TableResult } from "./problems.ts";
import { entriesOf } from "./rows.ts";

export const MOST_TABLE_BYTES = 1_000_000;

export function readTable(input: string | Uint8Array, name: string = CUSTOM): TableResult {
  const decoder = new Decoder();
  const text =
    typeof input === "string"
      ? accept(input)
      : decoder.decode(input.subarray(0, MOST_TABLE_BYTES), false);
  if (!text.ok) return refused(text.reason);
  if (input.length > MOST_TABLE_BYTES)
    return refused("This is more than 1 MB, the limit for a table. Save just the rules.");
  if (decoder.damaged)
    return refused("Some of this is not valid text. Save it again as CSV in UTF-8.");
  if (text.value.trim() === "") return refused(`This is empty. ${EXAMPLE}`);
  const { rows, badQuote } = splitTable(text.value);
  if (badQuote === undefined) return readRows(rows, name);
  const findings = new Findings();
  const cell = {
    text: rows[badQuote - 1]?.find((text) => /["\n]/.test(text)) ?? "",
    row: badQuote,
  };
  findings.refuse(
    "A quotation mark is not closed, or is out of place. Remove it, or add its partner.",
    cell,
  );
  return { ok: false, problems: findings.problems };
}

/** Version 1 has no such column. Any later version will, so that it is never misread here. */
const NEWER = "This table is from a newer version of Snail Fair. Open it with that version.";

function readRows(rows: readonly string[][], name: string): TableResult {
  const found = findHeader(rows);
  if (!found)
    return refused(`No header was found, or its headings are not ones that we know. ${EXAMPLE}`);
  if (found.roles.includes("version")) return refused(NEWER);
  const findings = new Findings();
  const game = gameOf(rows, found);
  const header = settleColumns(rows, found, game, findings);
  if (findings.problems.length > 0) return { ok: false, problems: findings.problems };
  const kind = header.roles.includes("weight") ? "weight" : "chance";
  const entries = entriesOf(rows, header, findings);
  return buildRules(game, { entries, kind, findings }, name);
}
