import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { printable } from "../../input/plain-text.ts";
import { t, worded } from "../../language/messages.ts";
import { labelOf } from "../../marking/records.ts";
import { SnailIcon } from "../art/snail.tsx";
import { spoken } from "../language.ts";
import { Checkbox } from "../parts/fields.tsx";
import { LanguageSwitch } from "../parts/language-switch.tsx";
import { useShortcuts } from "../parts/shortcuts.ts";
import { visit } from "../visit/visit.ts";
import { history, redo, undo } from "./changes.ts";
import { FindingView } from "./class/finding.tsx";
import { ClassView } from "./class/view.tsx";
import { Wall } from "./class/wall.tsx";
import { goTo, hrefOf, nextToSettle, place } from "./place.ts";
import { done, folder, rows, students, unreachable, unsaved } from "./state.ts";
import { StudentView } from "./student/view.tsx";

export function App(): JSX.Element {
  const { student, finding, show } = place.value;
  const filed = students.value.find((each) => each.folder === student);
  const name = folder.value?.name ?? "";
  const title = printable(
    filed
      ? labelOf(filed.record)
      : finding
        ? t("Decide for all who share this")
        : t("Review: {folder}", { folder: name }),
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title, student, finding, show]);
  useShortcuts({ u: undoAndShow, n: () => goTo(nextToSettle(student)) });
  return (
    <>
      <Awning />
      <main key={spoken.value} class={filed ? "one-student" : ""}>
        <h1 tabIndex={-1} ref={heading}>
          {title}
        </h1>
        <News />
        {filed ? (
          <StudentView key={filed.folder} filed={filed} />
        ) : finding ? (
          <FindingView key={finding} findingKey={finding} />
        ) : (
          folder.value && (show ? <Wall /> : <ClassView />)
        )}
      </main>
      {!filed && (
        <footer>
          <Checkbox
            checked={visit.shortcuts.value}
            onChange={(isOn) => {
              visit.shortcuts.value = isOn;
            }}
          >
            {t("Keyboard shortcuts")}
          </Checkbox>
        </footer>
      )}
    </>
  );
}

async function undoAndShow(): Promise<void> {
  const student = await undo();
  if (student) goTo({ student });
}

function Awning(): JSX.Element {
  const left = rows.value.filter(({ settled }) => !settled).length;
  return (
    <header class="awning" key={spoken.value}>
      <a class="brand" href={hrefOf({})}>
        <SnailIcon place={0} />
        {t("The class")}
      </a>
      {rows.value.some(({ pictures }) => pictures) && (
        <a href={hrefOf({ show: "pictures" })}>{t("Pictures")}</a>
      )}
      {left > 0 && (
        <a href={hrefOf(nextToSettle(place.value.student))}>
          {t("{left, number} left to settle", { left })} <kbd>N</kbd>
        </a>
      )}
      <LanguageSwitch />
    </header>
  );
}

/** What was just done, with the way to take it back, and anything that went wrong. */
function News(): JSX.Element {
  const { past, undone } = history.value;
  return (
    <>
      <div class="controls news">
        <p role="status">{done.value && printable(worded(done.value))}</p>
        <button type="button" aria-disabled={past.length === 0} onClick={undoAndShow}>
          {t("Undo")} <kbd>U</kbd>
        </button>
        {undone.length > 0 && (
          <button type="button" onClick={redo}>
            {t("Redo")}
          </button>
        )}
      </div>
      <p class="reason trouble" role="alert">
        {unsaved.value || unreachable.value}
      </p>
    </>
  );
}
