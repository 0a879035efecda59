// One page of feedback for a student. It has no script and loads nothing, so it can be sent anywhere.

import type { Fault } from "../../check/assessment.ts";
import { exerciseNamed } from "../../check/exercises.ts";
import type { Rate } from "../../check/verdict.ts";
import { printable } from "../../input/plain-text.ts";
import { language } from "../../language/language.ts";
import { type Message, t, worded } from "../../language/messages.ts";
import type { Row } from "../../marking/mark.ts";
import {
  CRITERION_VERDICTS,
  criterionName,
  EXTRA_CREDIT,
  excerptCaption,
  rateLabel,
} from "../../wording/check-report.ts";
import { percent } from "../../wording/figures.ts";
import { pictureCaption, summaryOf } from "../../wording/marks.ts";

const STYLE = `
:root { color-scheme: light dark; --paper: #fff6e0; --card: #fffdf6; --ink: #3a2820; --line: #e3cfa6; --fail: #b32f23; --pass: #13796c }
@media (prefers-color-scheme: dark) { :root { --paper: #1f1a2b; --card: #2b2439; --ink: #f6ecd9; --line: #554a68; --fail: #ff9a8d; --pass: #6fd6c4 } }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
body::before { content: ""; display: block; height: 1.2rem; background: repeating-linear-gradient(90deg, #c4382b 0 2.5rem, #fffdf6 0 5rem) }
main { max-width: 52rem; margin: auto; padding: 0 1rem 2rem }
h1, h2 { font-family: Georgia, serif; margin: 1.4rem 0 .4rem }
.score { font-size: 1.6rem; font-weight: bold; margin: 0 }
.reason { background: var(--card); border-left: .4rem solid var(--edge); border-radius: .3rem; padding: .6rem .8rem; font-size: 1.05rem }
.rows { list-style: none; margin: 0; padding: 0; background: var(--card); border-radius: .5rem }
.rows li { display: grid; grid-template-columns: 11rem 16rem 1fr; gap: .1rem .8rem; padding: .45rem .7rem }
.rows li + li { border-top: 1px solid var(--line) }
.criteria li { grid-template-columns: 9rem 10rem 1fr } .criteria b::first-letter { text-transform: uppercase }
.fail { color: var(--fail); font-weight: bold } .pass { color: var(--pass) }
pre, .caption { margin: .3rem 0 } .caption { font-size: .9rem } .trouble { white-space: pre-wrap }
pre { background: #27304a; color: #f6ecd9; padding: .6rem; border-radius: .5rem; overflow-x: auto; font-size: .85rem }
.excerpt { font-size: clamp(.4rem, calc((min(100vw, 54rem) - 3.4rem) / var(--columns) / .61), .85rem); white-space: pre-wrap; word-break: break-all }
.pictures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr)); gap: .5rem } img { width: 100%; border: 1px solid var(--line) }
mark { background: #f6bd45; color: #3a2820 }
svg { width: 100%; height: 1.4rem } rect { fill: var(--pass) } line { stroke: var(--ink); stroke-width: 3 }
@media (max-width: 40rem) {
  .rows li { grid-template-columns: 1fr auto } .rows li > :last-child { grid-column: 1 / -1 }
  .chart li { display: block } .chart b { display: block } pre:not(.excerpt) { font-size: .75rem }
}`;

/** Markup that is already safe. Anything else that is put into a page is escaped. */
class Html {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

type Part = Html | string | number | false | undefined | Part[];

function html(pieces: TemplateStringsArray, ...parts: Part[]): Html {
  const textOf = (part: Part): string => {
    if (Array.isArray(part)) return part.map(textOf).join("");
    if (part instanceof Html) return part.text;
    return part === false || part === undefined
      ? ""
      : printable(`${part}`).replace(/[&<>"']/g, (each) => `&#${each.charCodeAt(0)};`);
  };
  return new Html(pieces.map((piece, at) => piece + textOf(parts[at])).join(""));
}

export function feedbackPage(row: Row, exercise: string, pictures: Uint8Array[] = []): string {
  const { student, id, score, most, lead, lines, findings, rates, program } = row;
  const edge = !lead && findings.length > 0 ? "--fail" : score === null ? "--line" : "--pass";
  // The summary is the first fault, unless it says why a person must look.
  const inSummary = lead ? 0 : 1;
  return html`<!doctype html>
<html lang="${language()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${t("Feedback for {student}", { student })}</title>
<style>${new Html(STYLE)}</style>
<main>
<h1>${student}${id !== student && id && ` (${id})`}</h1>
<p>${worded(exerciseNamed(exercise).title)}${program !== null && `: ${program}`}</p>
<p class="score">${score === null ? t("Your instructor will give this mark") : t("{score, number} out of {most, number}", { score, most })}</p>
${row.comment !== "" && html`<h2>${t("From your instructor")}</h2>${row.comment.split("\n").map((line) => html`<p>${line}</p>`)}<h2>${t("From running it")}</h2>`}
<p class="reason" style="--edge: var(${edge})">${summaryOf(row)}</p>
${lines.length > 0 && html`<pre tabindex="0" class="trouble">${lines.map((line) => html`${line}\n`)}</pre>`}
${findings.slice(0, inSummary).map(excerpt)}
${findings.slice(inSummary).map((finding) => html`<p class="reason" style="--edge: var(--fail)">${worded(finding.message)}</p>${excerpt(finding)}`)}
${pictures.length > 0 && html`<h2>${t("Your window")}</h2><div class="pictures">${pictures.map((png, at) => html`<img alt="${pictureCaption(at, pictures.length)}" src="data:image/png;base64,${Buffer.from(png).toString("base64")}">`)}</div>`}
${row.criteria.some((each) => each.score !== null) && criteriaList(row)}
${rates.some(({ tries }) => tries > 0) && chart(rates)}
${list(t("Notes"), [...(row.reading ? [row.reading] : []), ...row.notes])}
${list(t("Not tested"), row.untested)}
</main>
`.text;
}

function criteriaList({ criteria, findings }: Row): Html {
  const rows = criteria.map(({ name, verdict, message, score, most, isExtra }) => {
    const title = isExtra ? EXTRA_CREDIT : CRITERION_VERDICTS[verdict];
    const outcome =
      score === null
        ? worded(title)
        : // Translators: a criterion's verdict and its points, as in "Passed, 3 of 3".
          t("{verdict}, {score, number} of {most, number}", { verdict: title, score, most });
    const words = findings.some(({ criterion }) => criterion === name)
      ? t("See above.")
      : worded(message);
    return html`<li><b>${criterionName(name)}</b> <span class="${verdict}">${outcome}</span> <span>${words}</span>`;
  });
  return html`<h2>${t("Criteria")}</h2><ul class="rows criteria">${rows}</ul>`;
}

/** The type is as small as the longest line needs, so that a phone shows both racers with no scrolling. */
function excerpt(finding: Fault): Part {
  const digits = `${finding.excerpt.at(-1)?.number}`.length;
  const lines = finding.excerpt.map(({ number, text, marked }) => ({
    line: `${`${number}`.padStart(digits)}  ${text.slice(0, 400)}`,
    marked,
  }));
  const columns = Math.max(...lines.map(({ line }) => line.length));
  const shown = lines.map(({ line, marked }) =>
    marked ? html`<mark>${line}</mark>\n` : html`${line}\n`,
  );
  const captions = [
    ...excerptCaption(finding),
    ...(finding.file ? [t("In {file}:", { file: finding.file })] : []),
  ];
  return (
    lines.length > 0 &&
    html`${captions.map((caption) => html`<p class="caption">${caption}</p>`)}<pre class="excerpt" style="--columns: ${columns}">${shown}</pre>`
  );
}

function chart(rates: readonly Rate<Message>[]): Html {
  const widest =
    1.05 *
    Math.max(...rates.flatMap(({ count, tries, expected }) => [count / tries || 0, expected]));
  const across = (share: number): string => `${((100 * share) / widest).toFixed(1)}%`;
  const rows = rates
    .filter(({ tries }) => tries > 0)
    .map((rate) => {
      const { count, tries, expected } = rate;
      // Translators: as in "48% of 1,200; should be 50%".
      const figures = t("{seen} of {tries, number}; should be {expected}", {
        seen: percent(count / tries, 0),
        tries,
        expected: percent(expected, 0),
      });
      return html`<li><b>${rateLabel({ ...rate, label: worded(rate.label) })}</b> <span>${figures}</span><svg aria-hidden="true"><rect y="15%" height="70%" width="${across(count / tries)}"/><line x1="${across(expected)}" x2="${across(expected)}" y2="100%"/></svg>`;
    });
  return html`<h2>${t("How often")}</h2><p>${t("Each bar is what your program did, and the line across it is what it should do.")}</p><ul class="rows chart">${rows}</ul>`;
}

function list(title: string, items: readonly Message[]): Part {
  return (
    items.length > 0 &&
    html`<h2>${title}</h2><ul>${items.map((item) => html`<li>${worded(item)}`)}</ul>`
  );
}
