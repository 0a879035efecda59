// The seed, and the ways to pass a game on.

import type { ComponentChildren, JSX } from "preact";
import { command, ruleArguments, TABLE_FILE } from "../../formats/commands.ts";
import type { Link } from "../../formats/links/links.ts";
import { OPTIONS } from "../../formats/options.ts";
import { describe } from "../../formats/rules/rules.ts";
import { formatMoney } from "../../input/money.ts";
import { t } from "../../language/messages.ts";
import { type GameLink, hrefOf, openLink } from "../route.ts";
import { visit } from "../visit/visit.ts";
import { CopyButtons } from "./copy.tsx";
import { downloadTable } from "./download.ts";
import { Field } from "./fields.tsx";

export function addressOf(link: Link): string {
  return location.href.replace(/#.*/s, "") + hrefOf(link);
}

export function Ticket({
  link,
  children,
}: {
  link: GameLink;
  children?: ComponentChildren;
}): JSX.Element {
  const { rules, seed, money, lab, trials } = link;
  const chosen = ruleArguments(rules, !visit.guessing.value);
  const purse =
    money !== undefined && !visit.guessing.value && !lab ? ["--money", formatMoney(money)] : [];
  const words = [
    ...(lab ? ["simulate"] : []),
    rules.game,
    ...chosen,
    ...purse,
    ...(trials ? ["--trials", `${trials}`] : []),
  ];
  const seedField = (
    <div class="controls">
      <Field
        // Translators: the text from which a game's random numbers are made.
        label={t("Seed")}
        value={seed}
        parse={OPTIONS.seed.parse}
        button={t("Use this seed")}
        onValue={(seed) => openLink({ ...link, seed, trials: undefined })}
      />
      <p class="hint">
        {lab
          ? t("The same seed always gives the same trials.")
          : t("The same seed always gives the same game.")}{" "}
        {t("Rules: {rules}.", { rules: describe(rules) })}
      </p>
    </div>
  );
  const terminal = (
    <InTerminal words={[...words, "--seed", seed]}>
      {rules.racers && chosen.includes(TABLE_FILE) && (
        <button type="button" onClick={() => downloadTable(rules)}>
          {
            // Translators: "that" is the command beside this button.
            t("Save {file}, which that needs", { file: TABLE_FILE })
          }
        </button>
      )}
    </InTerminal>
  );
  // A class has no use for the seed or the command until it asks for them.
  const isClassroom = lab || link.real;
  return (
    <section class="ticket" aria-label={t("Replay and share")}>
      {!isClassroom && seedField}
      {children}
      <div class="controls">
        <CopyButtons
          offers={{
            [t("Share these rules")]: addressOf({ ...link, seed: undefined, trials: undefined }),
            [lab ? t("Share these exact trials") : t("Share this exact game")]: addressOf(link),
          }}
        />
      </div>
      {isClassroom && (
        <details>
          <summary>{t("The seed")}</summary>
          {seedField}
          {terminal}
        </details>
      )}
      {!isClassroom && terminal}
    </section>
  );
}

export function InTerminal({
  words,
  children,
}: {
  words: string[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <details>
      <summary>{t("Do this in a terminal")}</summary>
      <div class="controls">
        <code>
          {command(words, navigator.userAgent.includes("Windows") ? "powershell" : "posix")}
        </code>
        {children}
      </div>
    </details>
  );
}
