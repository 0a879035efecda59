// One page of feedback for a student. It has no script and loads nothing, so it can be sent anywhere.

import type { Finding, Rate } from "../../check/verdict.ts";
import { printable, withCommas } from "../../input/plain-text.ts";
import { afterSummary, CRITERION_VERDICTS, excerptCaption } from "../../wording/check-report.ts";
import { percent } from "../../wording/figures.ts";
import type { Marked } from "./student.ts";

const STYLE = `
:root { color-scheme: light dark; --paper: #fff6e0; --card: #fffdf6; --ink: #3a2820; --line: #e3cfa6; --fail: #b32f23; --pass: #13796c }
@media (prefers-color-scheme: dark) { :root { --paper: #1f1a2b; --card: #2b2439; --ink: #f6ecd9; --line: #554a68; --fail: #ff9a8d; --pass: #6fd6c4 } }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
body::before { content: ""; display: block; height: 1.2rem; background: repeating-linear-gradient(90deg, #c4382b 0 2.5rem, #fffdf6 0 5rem) }
main { max-width: 52rem; margin: auto; padding: 0 1rem 2rem }
h1, h2 { font-family: Georgia, serif; margin: 1.4rem 0 .4rem }
.score { font-size: 1.6rem; font-weight: bold; margin: 0 }
table { border-collapse: collapse; width: 100%; background: var(--card) }
th, td { border-bottom: 1px solid var(--line); padding: .35rem .5rem; text-align: left; vertical-align: top; overflow-wrap: normal }
.fail { color: var(--fail); font-weight: bold } .pass { color: var(--pass) } .tight { white-space: nowrap }
pre { background: #27304a; color: #f6ecd9; padding: .6rem; border-radius: .5rem; overflow-x: auto; font-size: .85rem }
mark { background: #f6bd45; color: #3a2820 }
svg { display: block; width: 100%; min-width: 4rem; height: 1.3rem } rect { fill: var(--pass) } line { stroke: var(--ink); stroke-width: 3 }`;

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

export function feedbackPage(marked: Marked, exercise: string): string {
  const { student, id, score, most, criteria, reason, lines, judged, program } = marked;
  const { others, notes, untested } = afterSummary({ name: student, ...judged });
  const told = new Set(criteria.map(({ message }) => message));
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Feedback for ${student}</title>
<style>${new Html(STYLE)}</style>
<main>
<h1>${student}${id !== student && id && ` (${id})`}</h1>
<p>${exercise}${program && `: ${program}`}</p>
<p class="score">${score === null ? "Your instructor will give this mark" : `${score} out of ${most}`}</p>
<p><b>${reason}</b></p>
${lines.length > 0 && html`<pre tabindex="0">${lines.map((line) => html`${line}\n`)}</pre>`}
${judged.findings.slice(0, 1).map(excerpt)}
${others.map((finding) => html`<p>${finding.message}</p>${excerpt(finding)}`)}
${judged.verdict !== "unreadable" && criteriaTable(marked)}
${judged.rates.some(({ tries }) => tries > 0) && chart(judged.rates)}
${judged.verdict === "unreadable" && notes.length > 0 ? html`<pre tabindex="0">${notes.map((line) => html`${line}\n`)}</pre>` : list("Notes", [...(judged.reading ? [judged.reading] : []), ...notes])}
${list(
  "Not tested",
  untested.filter((message) => !told.has(message)),
)}
</main>
`.text;
}

function criteriaTable({ criteria, score }: Marked): Html {
  const rows = criteria.map(({ name, verdict, message, ...points }) => {
    const words =
      verdict === "fail"
        ? "See above."
        : verdict === "untested" && score !== null
          ? `${message} Nothing is taken off.`
          : message;
    return html`<tr><th scope="row">${name}<td class="${verdict}">${CRITERION_VERDICTS[verdict]} <span class="tight">${points.score !== null && `${points.score} of ${points.most}`}</span><td>${words}`;
  });
  return html`<h2>Criteria</h2><table>${rows}</table>`;
}

function excerpt(finding: Finding): Part {
  const lines = finding.excerpt.map(({ number, text, marked }) => {
    const line = `${String(number).padStart(5)}  ${text.slice(0, 400)}`;
    return marked ? html`<mark>${line}</mark>\n` : html`${line}\n`;
  });
  const captions = [...excerptCaption(finding), ...(finding.file ? [`In ${finding.file}:`] : [])];
  return (
    lines.length > 0 &&
    html`<pre tabindex="0">${captions.map((caption) => html`${caption}\n`)}${lines}</pre>`
  );
}

function chart(rates: readonly Rate[]): Html {
  const widest =
    1.05 *
    Math.max(...rates.flatMap(({ count, tries, expected }) => [count / tries || 0, expected]));
  const across = (share: number): string => `${((100 * share) / widest).toFixed(1)}%`;
  const rows = rates
    .filter(({ tries }) => tries > 0)
    .map(
      ({ racer, move, count, tries, expected }) =>
        html`<tr><th scope="row">${racer ?? ""} ${move}<td>${percent(count / tries, 0)}<td>${percent(expected, 0)}<td>${withCommas(tries)}<td style="width: 40%"><svg aria-hidden="true"><rect y="15%" height="70%" width="${across(count / tries)}"/><line x1="${across(expected)}" x2="${across(expected)}" y2="100%"/></svg>`,
    );
  return html`<h2>How often</h2><p>Each bar is what your program did, and the line across it is what it should do.</p><table><tr><td><th>Seen<th>Should be<th>Out of<td>${rows}</table>`;
}

function list(title: string, items: readonly string[]): Part {
  return (
    items.length > 0 && html`<h2>${title}</h2><ul>${items.map((item) => html`<li>${item}`)}</ul>`
  );
}
