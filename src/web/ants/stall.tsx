import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Link } from "../../formats/links/links.ts";
import { OPTIONS, USUAL_VERSES } from "../../formats/options.ts";
import { Ants } from "../../games/ants/ants.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { CopyButtons } from "../parts/copy.tsx";
import { Checkbox, Field } from "../parts/fields.tsx";
import { addressOf, InTerminal } from "../parts/ticket.tsx";
import { type Playable, usePlayback } from "../playback.ts";
import { amend } from "../route.ts";
import { visit } from "../visit/visit.ts";
import { LITTLE_ONE_STOPS, Parade } from "./parade.tsx";
import { BEATS_A_SECOND, sound, VERSE, wakeSound } from "./tune.ts";

const THE_END = msg("The end. Hurrah!");

/** The song, a beat at a time. */
class March implements Playable {
  readonly turnsASecond = BEATS_A_SECOND;
  /** Where the singing is: the verse from 1, and the line from 0. */
  readonly verse: Signal<number> = signal(1);
  readonly line: Signal<number> = signal(0);
  readonly ended: Signal<boolean> = signal(false);
  private readonly verses: number;
  private beat = 0;

  constructor(verses: number) {
    this.verses = verses;
    this.verse.value = Math.min(Math.max(visit.verse.peek(), 1), verses);
  }

  isOver(): boolean {
    return this.ended.value;
  }

  /** Always one beat: after a delay the song carries on at its usual speed, and does not catch up. */
  advance(): void {
    const beat = VERSE[this.beat++];
    if (beat) {
      this.line.value = beat.line;
      if (visit.tune.value) sound(beat);
    } else if (this.verse.value < this.verses) {
      this.turnTo(this.verse.value + 1);
      this.advance();
    } else this.ended.value = true;
  }

  turnTo(verse: number): void {
    this.verse.value = Math.min(Math.max(verse, 1), this.verses);
    visit.verse.value = this.verse.peek();
    this.beat = 0;
    this.line.value = 0;
    this.ended.value = false;
  }
}

export function AntStall({ link }: { link: Link }): JSX.Element {
  const { verses = USUAL_VERSES, rhymes = false } = link;
  const ants = new Ants(verses, { rhymes });
  const march = useMemo(() => new March(verses), [verses]);
  const playback = usePlayback(march);
  const verse = march.verse.value;
  const lines = ants.verse(verse);
  const line = march.line.value;
  const marching = playback.running.value;
  // Translators: two lines of the verse, for a screen reader.
  const summary = t("Verse {verse}. {chorus}. {action}.", {
    verse,
    chorus: itemAt(lines, 0),
    action: itemAt(lines, LITTLE_ONE_STOPS),
  });

  function start(): void {
    if (march.isOver()) march.turnTo(1);
    playback.start();
  }
  function setTune(on: boolean): void {
    visit.tune.value = on;
    if (!on) return;
    wakeSound();
    start();
  }
  return (
    <>
      <div class="beside ants">
        <div class="stack">
          <Parade abreast={verse} line={line} marching={marching} />
          <div class="controls centred">
            <button type="button" class="main" onClick={marching ? playback.stop : start}>
              {marching ? t("Stop") : t("Start marching")}
            </button>
            <Checkbox checked={visit.tune.value} onChange={setTune}>
              {t("Play the tune")}
            </Checkbox>
            <button
              type="button"
              aria-disabled={verse === 1}
              onClick={() => verse > 1 && march.turnTo(verse - 1)}
            >
              {t("Verse before")}
            </button>
            <button
              type="button"
              aria-disabled={verse === verses}
              onClick={() => verse < verses && march.turnTo(verse + 1)}
            >
              {t("Next verse")}
            </button>
          </div>
        </div>
        <div class="card">
          <h2>
            {march.isOver() ? worded(THE_END) : t("Verse {verse} of {verses}", { verse, verses })}
          </h2>
          <p class="unseen" role="status">
            {march.isOver() ? worded(THE_END) : summary}
          </p>
          <ol class="verse">
            {lines.map((words, index) => (
              <li key={index} aria-current={index === line && !march.isOver()}>
                {words}
              </li>
            ))}
          </ol>
        </div>
      </div>
      <section class="ticket" aria-label={t("The song")}>
        <div class="controls">
          <Field
            numeric
            label={t("Verses")}
            value={`${verses}`}
            parse={OPTIONS.verses.parse}
            onValue={(verses) => amend({ ...link, verses })}
          />
          <Checkbox checked={rhymes} onChange={(rhymes) => amend({ ...link, rhymes })}>
            {t("The little one does something new each time")}
          </Checkbox>
        </div>
        <div class="controls">
          <button type="button" onClick={() => print()}>
            {t("Print the lyrics")}
          </button>
          <CopyButtons
            offers={{
              [t("Copy the lyrics")]: ants.sing(),
              [t("Share this song")]: addressOf({ ...link, verses }),
            }}
          />
        </div>
        <details>
          <summary>{t("All the lyrics")}</summary>
          <p class="lines">{ants.sing()}</p>
        </details>
        <InTerminal words={["ants", `${verses}`, ...(rhymes ? ["--rhymes"] : [])]} />
      </section>
      <p class="lines printed">{ants.sing()}</p>
    </>
  );
}
