// Damaged input for the fuzz tests. `npm run fuzz` tries a million of each kind.

import fc from "fast-check";
import { expect } from "vitest";
import { worded } from "../src/language/messages.ts";

const { FUZZ_CASES = "2000", FUZZ_SEED = "1" } = process.env;

const SCRAPS = [
  ..."0123456789.,;|\t\r\n \"'%/-+=&#?$:eE\\*{}[]−½é\0\x1b\ufeff\u0301\ud83d",
  ...[
    "  ",
    "000",
    "1e99",
    "%2",
    "%00",
    "&nbsp;",
    "sep=",
    "back",
    "slip",
    "total",
    "weight",
    "steps",
    "laps",
    "snail",
    "move",
    "---",
  ],
  ...["null", "__proto__", "constructor", "&v=", "&seed=", "&guess", "&laps=", "&money=", "/lab"],
  ...["&lang=", "&sent=", "_", "<", ">", "</c>", "../", ".zip", "\x1b[", "atrás", "Summe", "sur"],
];

/** Good texts with a few bites taken out and scraps put in: these reach far deeper than noise. */
export function damaged(...originals) {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", ...SCRAPS));
  const edited = fc
    .tuple(fc.constantFrom(...originals), fc.array(edit, { maxLength: 4 }))
    .map(([text, edits]) => {
      return edits.reduce((now, [where, cut, scrap]) => {
        const at = where % (now.length + 1);
        return now.slice(0, at) + scrap + now.slice(at + cut);
      }, text);
    });
  return fc.oneof(
    { arbitrary: edited, weight: 8 },
    fc.string({ unit: fc.constantFrom(...SCRAPS) }),
    fc.string({ unit: "binary" }),
  );
}

/** Half of these files are whole. The rest have a few bytes changed, or are cut short. */
export function withDamagedBytes(files) {
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), {
    minLength: 1,
    maxLength: 3,
  });
  const changed = fc.tuple(files, edits).map(([bytes, edits]) => {
    const copy = bytes.slice();
    for (const [where, byte] of edits) copy[where % copy.length] = byte;
    return copy;
  });
  const cut = fc.tuple(files, fc.nat()).map(([bytes, end]) => bytes.slice(0, end % bytes.length));
  return fc.oneof({ arbitrary: files, weight: 4 }, { arbitrary: changed, weight: 3 }, cut);
}

export function expectReason(reason) {
  expect(worded(reason)).toMatch(/^\P{Cc}{10,}$/u);
}

/**
 * `check` returns whether the input was accepted. A parser that refused everything would keep every
 * rule about reasons, so a good share must be accepted, and a good share refused.
 */
export function fuzz(inputs, check) {
  const numRuns = Number(FUZZ_CASES);
  let accepted = 0;
  const property = fc.property(inputs, (input) => {
    if (check(input)) accepted++;
  });
  fc.assert(property, { numRuns, seed: Number(FUZZ_SEED) });
  expect(accepted / numRuns).toBeGreaterThan(0.1);
  expect(accepted / numRuns).toBeLessThan(0.9);
}
