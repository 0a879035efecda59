// Says which class is open, and lets a teacher begin, name, open and delete one.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isEmpty, type SchoolClass } from "../../formats/classes/classes.ts";
import { describe } from "../../formats/rules/rules.ts";
import { accept } from "../../input/parsed.ts";
import { printable } from "../../input/plain-text.ts";
import { t } from "../../language/messages.ts";
import { Choices, Field } from "../parts/fields.tsx";
import { useFocusRescue } from "../parts/focus.ts";
import { newTag } from "../tags.ts";
import { changeClass, deleteClass, listedClasses, openClass, openClassId } from "./classes.ts";
import { classLabel, dateText, named } from "./labels.ts";
import { type ClassResults, latestResults, resultsOfClass } from "./results.ts";

interface Props {
  results: ClassResults;
  /** Shows the results that a class last used, which may be under other rules. */
  onShow: (results: ClassResults) => void;
}

export function ClassList({ results, onShow }: Props): JSX.Element {
  const { owner } = results;
  const [doomed, setDoomed] = useState<string>();
  const summary = useFocusRescue<HTMLElement>(`${owner.id} ${doomed}`);
  function showOpenClass(): ClassResults {
    const shown = latestResults(results.rules.game) ?? results.inClass(openClassId());
    onShow(shown);
    return shown;
  }
  function choose(id: string): void {
    setDoomed(undefined);
    openClass(id);
    showOpenClass();
  }
  function remove(): void {
    deleteClass(owner.id);
    showOpenClass().tell([t("{name} has been deleted.", { name: classLabel(owner) })]);
  }
  return (
    <div class="class-list">
      <details>
        <summary ref={summary}>
          {classLabel(owner)} <small>{dateText(owner.began)}</small>
        </summary>
        <div class="stack">
          {listedClasses().length > 1 && (
            <Choices
              legend={t("Your classes")}
              options={listedClasses().map((each) => ({ value: each.id, label: ticketOf(each) }))}
              chosen={owner.id}
              onChoose={choose}
            />
          )}
          <Field
            key={owner.id}
            label={t("The class's name")}
            value={owner.name}
            parse={(text) => accept(printable(text))}
            onValue={(name) => changeClass(owner.id, (old) => ({ ...old, name }))}
          />
          {doomed === owner.id ? (
            <Deletion owner={owner} onDelete={remove} onKeep={() => setDoomed(undefined)} />
          ) : (
            <p>
              <button type="button" onClick={() => setDoomed(owner.id)}>
                {t("Delete this class")}
              </button>
            </p>
          )}
        </div>
      </details>
      <button type="button" aria-disabled={isUnused(owner)} onClick={() => beginClass(results)}>
        {t("New class")}
      </button>
    </div>
  );
}

/** Such a class is as good as a new one, so a double tap on "New class" makes only one. */
function isUnused(owner: SchoolClass): boolean {
  return isEmpty(owner) && owner.name.trim() === "";
}

function beginClass(results: ClassResults): void {
  if (isUnused(results.inClass(openClassId()).owner)) return;
  const next = results.inClass(newTag());
  changeClass(next.classId, (blank) => ({ ...blank, after: results.classId }));
  // An empty list is how the new class remembers its rules.
  next.changeList((list) => list);
  openClass(next.classId);
  next.tellOpened(results.owner);
}

function ticketOf(owner: SchoolClass): JSX.Element {
  const sizes = resultsOfClass(owner.id).flatMap((each) =>
    each.size ? each.sizeText(each.size) : [],
  );
  return (
    <span>
      <b>{classLabel(owner)}</b> <small>{[dateText(owner.began), ...sizes].join(" · ")}</small>
    </span>
  );
}

interface DeletionProps {
  owner: SchoolClass;
  onDelete: () => void;
  onKeep: () => void;
}

function Deletion({ owner, onDelete, onKeep }: DeletionProps): JSX.Element {
  const name = classLabel(owner);
  const held = resultsOfClass(owner.id).flatMap(holdings);
  return (
    <div class="asking stack">
      <p role="alert" class="lines">
        <b>
          {held.length > 0
            ? t("Delete {name}? Undo cannot bring it back. It holds:", { name })
            : t("Delete {name}? It holds no results.", { name })}
        </b>
        {held.map((line) => `\n${line}`)}
      </p>
      <div class="controls">
        <button type="button" class="gold" onClick={onKeep}>
          {t("Keep it")}
        </button>
        <button type="button" onClick={onDelete}>
          {t("Delete it")}
        </button>
      </div>
    </div>
  );
}

function holdings(results: ClassResults): string[] {
  const { size, groups, race, rules } = results;
  // Translators: as in "6 races from 2 groups".
  const counted = t("{size} from {groups, plural, one {# group} other {# groups}}", {
    size: results.sizeText(size),
    groups: groups.length,
  });
  const rolled = t("{rolls, plural, one {# roll} other {# rolls}} of a race with real dice", {
    rolls: race.rolls.length,
  });
  const lines = [...(size > 0 ? [counted] : []), ...(race.rolls.length > 0 ? [rolled] : [])];
  return lines.map((line) => named(describe(rules), line));
}
