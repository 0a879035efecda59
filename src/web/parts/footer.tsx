import type { JSX } from "preact";
import { type Link, readLink } from "../../formats/links/links.ts";
import { type Parsed, refuse } from "../../input/parsed.ts";
import { t } from "../../language/messages.ts";
import { amend, openLink, route } from "../route.ts";
import { visit } from "../visit/visit.ts";
import { downloadPage, guessingIsForGood } from "./download.ts";
import { Checkbox, Field } from "./fields.tsx";

/** Reads the part after "#", which works even if the link is to a file on another computer. */
function parsePasted(address: string): Parsed<Link> {
  return address.includes("#")
    ? readLink(address)
    : refuse("not-a-link", "A link to a game has a # in it. Paste the whole link.");
}

function openPasted(link: Link): void {
  visit.guessing.value ||= Boolean(link.guess);
  openLink(link);
}

export function setGuessing(on: boolean): void {
  visit.guessing.value = on;
  if (route.value.ok) amend(route.value.value);
}

export function Footer(): JSX.Element {
  return (
    <footer>
      <Field
        label={t("Open a link")}
        value=""
        parse={parsePasted}
        button={t("verb::Open")}
        onValue={openPasted}
      />
      {!guessingIsForGood() && (
        <Checkbox checked={visit.guessing.value} onChange={setGuessing}>
          {visit.guessing.value ? t("Guessing only") : t("Guessing only, no betting")}
        </Checkbox>
      )}
      <Checkbox
        checked={visit.shortcuts.value}
        onChange={(on) => {
          visit.shortcuts.value = on;
        }}
      >
        {t("Keyboard shortcuts")}
      </Checkbox>
      <button type="button" onClick={downloadPage}>
        {t("Download the fair")}
      </button>
    </footer>
  );
}
