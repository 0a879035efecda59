// A student's files, with their syntax coloured, and their readme below.

import type { ComponentChild, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import Prism, { type TokenStream } from "prismjs";
import "prismjs/components/prism-c.js";
import "prismjs/components/prism-cpp.js";
import "prismjs/components/prism-java.js";
import "prismjs/components/prism-python.js";
import { README } from "../../../check/exercise.ts";
import { printable } from "../../../input/plain-text.ts";
import { t } from "../../../language/messages.ts";
import type { Stamped, WorkFile } from "../../../marking/review.ts";
import { call } from "../calls.ts";
import { useFetched } from "./fetched.ts";
import { Scrolling } from "./scrolling.tsx";

const GRAMMARS: [RegExp, string][] = [
  [/\.java$/i, "java"],
  [/\.py$/i, "python"],
  [/\.c$/, "c"],
  [/\.(cpp|cc|cxx|c|h|hpp)$/i, "cpp"],
  [/\.[cm]?js$/i, "javascript"],
];
/** Colouring more than this would be felt as a wait. */
const MOST_COLOURED = 60_000;

export function Source({ filed: { folder, record } }: { filed: Stamped }): JSX.Element {
  const { value: files, failure } = useFetched(folder, () => call("work", folder));
  const [name, setName] = useState(record.program);
  const file = files?.find((each) => each.name === name) ?? files?.[0];
  const readme = files?.find((each) => README.test(each.name) && each !== file);
  const code = useMemo(() => file && coloured(file), [file]);
  return (
    <section class="card source">
      <label class="select">
        <b>{t("File")}</b>
        <select value={file?.name} onChange={({ currentTarget }) => setName(currentTarget.value)}>
          {files?.map(({ name }) => (
            <option key={name} value={name}>
              {printable(name)}
            </option>
          ))}
        </select>
      </label>
      <Scrolling kind="text" key={file?.name} label={t("Source")}>
        {code ?? failure ?? (files && t("No text files were kept for this student."))}
      </Scrolling>
      {readme && (
        <>
          <b>{printable(readme.name)}</b>
          <Scrolling kind="text readme" label={printable(readme.name)}>
            {shown(readme.text)}
          </Scrolling>
        </>
      )}
    </section>
  );
}

/** Characters that would reorder or hide the code are spelt out. */
function shown(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map((line) => printable(line.replaceAll("\t", "    ")))
    .join("\n");
}

/** Prism only splits the text into tokens. It makes no HTML, so the source stays text. */
function coloured({ name, text }: WorkFile): ComponentChild {
  const [, language = ""] = GRAMMARS.find(([ending]) => ending.test(name)) ?? [];
  const grammar = Prism.languages[language];
  const tokens =
    grammar && text.length <= MOST_COLOURED ? Prism.tokenize(shown(text), grammar) : shown(text);
  return [<span key="first" class="line" />, spans(tokens)];
}

function spans(tokens: TokenStream): ComponentChild {
  // An empty span starts each line, and the style sheet numbers them.
  if (typeof tokens === "string")
    return tokens
      .split("\n")
      .map((text, at) => (at === 0 ? text : ["\n", <span key={at} class="line" />, text]));
  if (Array.isArray(tokens)) return tokens.map(spans);
  return <span class={`token-${tokens.type}`}>{spans(tokens.content)}</span>;
}
