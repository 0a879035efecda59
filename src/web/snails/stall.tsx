import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CLASSIC, TWO_DICE } from "../../games/snails/presets.ts";
import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
import { formatMoney, parseMoney } from "../../input/money.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { STOPPED } from "../../wording/pace.ts";
import { RealDice } from "../class/real-dice.tsx";
import { Checkbox, Field } from "../parts/fields.tsx";
import { useFocusRescue } from "../parts/focus.ts";
import { PlaybackControls, SpeedControl } from "../parts/playback-controls.tsx";
import type { Press } from "../parts/pop-up.tsx";
import { PresetChoices } from "../parts/preset-choices.tsx";
import { Ticket } from "../parts/ticket.tsx";
import { turnsShown, useKeptPlayback } from "../playback.ts";
import { type GameLink, go, playAgain } from "../route.ts";
import { gameKey } from "../visit/game-key.ts";
import { visit } from "../visit/visit.ts";
import { SnailChances } from "./chances.tsx";
import { scenesIn, useGame } from "./game.ts";
import { SnailMenu } from "./menu.tsx";
import { Purse } from "./purse.tsx";
import { StakeReminder, Stakes } from "./stakes.tsx";
import { Crawl, Track } from "./track.tsx";

const LINE_UPS = [
  { label: msg("Three snails"), rules: CLASSIC },
  { label: msg("Two dice"), rules: TWO_DICE },
];

export function SnailStall({ link }: { link: GameLink<SnailRules> }): JSX.Element {
  const { dice } = link.rules;
  return (
    <>
      <PresetChoices
        legend={t("Which snails?")}
        link={link}
        presets={LINE_UPS.map(({ label, rules }) => ({ label: <b>{worded(label)}</b>, rules }))}
      />
      {dice && link.real ? (
        <RealDice link={link} dice={dice} />
      ) : (
        <Races key={gameKey(link)} link={link} />
      )}
      <Checkbox
        checked={Boolean(dice && link.real)}
        onChange={(real) => go({ ...link, real, rules: dice ? link.rules : TWO_DICE })}
      >
        {t("Play with real dice")}
      </Checkbox>
      <Ticket link={link}>
        <div class="controls">
          <SpeedControl link={link} />
          {!visit.guessing.value && (
            <Field
              numeric
              label={t("Starting purse")}
              value={formatMoney(link.money ?? STARTING_MONEY)}
              parse={parseMoney}
              button={t("Start a new game")}
              onValue={(money) => playAgain({ ...link, money })}
            />
          )}
        </div>
      </Ticket>
    </>
  );
}

function Races({ link }: { link: GameLink<SnailRules> }): JSX.Element {
  const game = useGame(link);
  const { steps, latest, question, menu, chosen } = game;
  const [scene] = scenesIn(steps.slice(latest), "race");
  // A game that an earlier release stored has no turn, and its last race is taken as seen.
  const crawl = useMemo(() => new Crawl(link.rules, scene?.race, turnsShown(link) < 0), [steps]);
  const playback = useKeptPlayback(crawl, link);

  // While the snails crawl, whatever the dialogue says after the race is held back.
  const racing = !crawl.isOver();
  const raceAt = steps.findLastIndex((step) => step.type === "show" && step.scene === scene);
  const revealed = racing ? steps.slice(0, raceAt) : steps;
  const lines = revealed
    .slice(racing ? latest : Math.max(latest, raceAt))
    .flatMap((step) => (step.type === "say" && step.text ? [step.text] : []));
  const isHalted = playback.isHalted.value;
  const latestNews = isHalted ? worded(STOPPED) : crawl.news.value;
  const news = racing && latestNews !== undefined ? [latestNews] : [latestNews ?? "", ...lines];
  // What was said before a stop is not said again after it.
  useLayoutEffect(() => {
    if (isHalted) crawl.news.value = "";
  }, [isHalted]);
  // The press that opened the stakes. It is never stored, so they never open by themselves.
  const [press, setPress] = useState<Press>();
  const wantsStake = question?.kind === "money";
  const panel = useFocusRescue<HTMLDivElement>(racing || (wantsStake && press) || question);

  // On a phone the button that started the race may be a long way below the track.
  useLayoutEffect(() => {
    if (racing) document.querySelector(".track")?.scrollIntoView({ block: "nearest" });
  }, [racing]);

  // A shorter announcement would move other buttons up under the finger.
  const announcer = useRef<HTMLDivElement>(null);
  function choose(text: string, button: Element): void {
    const group = button.closest(".under-track") ?? button;
    setPress({ button: button.getBoundingClientRect(), group: group.getBoundingClientRect() });
    if (announcer.current)
      announcer.current.style.minHeight = `${announcer.current.getBoundingClientRect().height}px`;
    game.choose(text);
  }

  return (
    <div class="beside">
      <div class="stack">
        <Track crawl={crawl} playback={playback} pick={scene?.pick} bet={scene?.bet} />
        <div class="stack under-track">
          <div ref={announcer}>
            {/* One text, since a screen reader may read it all again for each part that changes. */}
            <p class="announcer lines" role="status">
              {news.filter(Boolean).join("\n")}
            </p>
          </div>
          <div class="stack question" ref={panel} tabIndex={-1}>
            {racing && (
              <div class="controls">
                <PlaybackControls playback={playback} over={false} />
              </div>
            )}
            {!racing && question && menu && (
              <SnailMenu
                question={menu}
                onAnswer={choose}
                snails={link.rules.racers.length}
                chosen={chosen}
              />
            )}
            {wantsStake && press && (
              <Stakes
                question={question}
                snail={crawl.labels[Number(chosen) - 1] ?? ""}
                press={press}
                onAnswer={game.answer}
                onClose={() => setPress(undefined)}
              />
            )}
            {wantsStake && !press && <StakeReminder />}
            {!racing && !question && (
              <div class="controls">
                <button type="button" class="main" onClick={() => playAgain(link)}>
                  {t("Play again")}
                </button>
                {chosen !== undefined && (
                  <button type="button" onClick={game.takeBack}>
                    {t("Back to the races")}
                  </button>
                )}
              </div>
            )}
            {game.trouble && <p class="hint">{game.trouble}</p>}
          </div>
        </div>
      </div>
      <Purse steps={revealed}>
        <SnailChances crawl={crawl} playback={playback} />
      </Purse>
    </div>
  );
}
