// Snail Races as the player meets it. The terminal and the page both run this one dialogue.

import { ask, type Dialogue, say, show } from "../../input/dialogue.ts";
import { type Item, menu } from "../../input/menu.ts";
import { type Cents, dollars, formatMoney, MOST_MONEY, parseMoney } from "../../input/money.ts";
import { parseTyped } from "../../input/numbers.ts";
import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { itemAt } from "../../lists.ts";
import { type SnailRace, snailRacer } from "./race.ts";
import { type SnailRules, winnings } from "./rules.ts";

/** The index of the snail that the player chose, or "watch" for a race with no pick. */
type Pick = number | "watch";

export type SnailScene =
  | { kind: "race"; race: SnailRace; pick: Pick; bet?: Cents }
  | { kind: "purse"; money: Cents }
  | { kind: "score"; right: number; guesses: number };

type SnailDialogue<Result> = Dialogue<Result, SnailScene>;

/** The game loop: choose, bet and race until the player leaves or the money runs out. */
export function* main(rules: SnailRules, seed: string, startingMoney: Cents): SnailDialogue<void> {
  const racer = snailRacer(rules);
  let money = startingMoney;
  yield say(t("Welcome to the snail races!"));
  yield* showPurse(money);
  for (let raceNumber = 1; money > 0; raceNumber++) {
    const pick = yield* selectSnail(
      rules,
      (snail) => t("Bet on {snail}", { snail }),
      t("Just watch, no bet"),
    );
    if (pick === undefined) break;
    const bet = pick === "watch" ? 0 : yield* placeBet(nameOf(rules, pick), money);
    if (bet === undefined) break;
    const gain = yield* runRace(rules, racer(seed, raceNumber), pick, bet);
    money += gain;
    yield* showPurse(money);
    if (gain > 0 && money >= MOST_MONEY) {
      yield say(t("The fair has no more money to give you!"));
      break;
    }
  }
  yield say(farewell(money, startingMoney));
}

/** Shows the menu and returns a valid choice, or undefined if the player leaves. */
function* selectSnail(
  rules: SnailRules,
  offer: (snail: string) => string,
  watch: string,
): Dialogue<Pick | undefined> {
  const items: Item<Pick | undefined>[] = rules.racers.map(({ name }, place) => {
    return {
      number: place + 1,
      label: offer(shownName(name)),
      words: [name, shownName(name)],
      value: place,
    };
  });
  items.push(
    { number: items.length + 1, label: watch, words: ["watch", t("typed::watch")], value: "watch" },
    {
      number: 0,
      label: t("Leave the races"),
      words: ["leave", "quit", "q", t("typed::leave")],
      value: undefined,
    },
  );
  const pick = yield* ask(menu(t("Races Menu"), t("Select a snail: "), items));
  if (typeof pick === "number")
    yield say(t("Snail {snail} is a good choice!", { snail: nameOf(rules, pick) }));
  return pick;
}

/** Returns a bet of at least a cent and at most the player's money. */
function* placeBet(snail: string, money: Cents): Dialogue<Cents | undefined> {
  const quick = [10_00, 25_00, 50_00, 100_00].filter((bet) => bet < money);
  return yield* ask({
    kind: "money",
    prompt: `${t("How much would you like to bet on {snail}", { snail })}\n`,
    choices: [
      ...quick.map((bet) => ({ answer: formatMoney(bet), label: dollars(bet) })),
      { answer: "all", label: t("bet::All") },
    ],
    parse: (answer) => parseBet(answer, money),
  });
}

/** Runs a race and returns what it adds to the player's money: negative for a lost bet. */
function* runRace(
  rules: SnailRules,
  race: SnailRace,
  pick: Pick,
  bet: Cents,
): SnailDialogue<Cents> {
  yield* announce(rules, race, pick, bet);
  if (pick === "watch") return 0;
  if (!race.winners.includes(pick)) {
    yield say(t("You lose {amount} dollars.", { amount: dollars(bet) }));
    return -bet;
  }
  const gain = winnings(bet, rules.payout);
  yield say(t("You win {amount} dollars.", { amount: dollars(gain) }));
  return gain;
}

/** The same races with no word of money, for schools that forbid it: right guesses are counted. */
export function* guessingGame(rules: SnailRules, seed: string): SnailDialogue<void> {
  const racer = snailRacer(rules);
  let right = 0;
  let guesses = 0;
  yield say(t("Welcome to the snail races!"));
  for (let raceNumber = 1; ; raceNumber++) {
    yield show({ kind: "score", right, guesses });
    const pick = yield* selectSnail(
      rules,
      (snail) => t("Pick {snail}", { snail }),
      t("Just watch"),
    );
    if (pick === undefined) break;
    const race = racer(seed, raceNumber);
    yield* announce(rules, race, pick);
    if (pick === "watch") continue;
    guesses++;
    const won = race.winners.includes(pick);
    if (won) right++;
    yield say(won ? t("You guessed right!") : t("Not this time."));
    yield say(
      t(
        "You have picked the winner in {right} of {guesses, plural, one {# race} other {# races}}.",
        { right, guesses },
      ),
    );
  }
  yield say(worded(THANKS));
}

function* announce(
  rules: SnailRules,
  race: SnailRace,
  pick: Pick,
  bet?: Cents,
): SnailDialogue<void> {
  yield say(t("And the snails are off Look at them GO!!!"));
  yield show({ kind: "race", race, pick, bet });
  yield say(t("The winner is {snail}", { snail: nameOf(rules, itemAt(race.winners, 0)) }));
}

function* showPurse(money: Cents): SnailDialogue<void> {
  yield show({ kind: "purse", money });
  yield say();
  yield say(t("You have {amount} dollars.", { amount: dollars(money) }));
}

function parseBet(answer: string, money: Cents): Parsed<Cents> {
  const isAll = ["all", "all in", t("bet::All").toLowerCase()].includes(
    answer.trim().toLowerCase(),
  );
  const bet = isAll ? accept(money) : parseTyped(answer, parseMoney);
  if (!bet.ok || bet.value <= money) return bet;
  return refuse("money-lacking", "You only have {amount} dollars. Bet that much or less.", {
    amount: dollars(money),
  });
}

const THANKS = msg("Thanks for playing - come back again soon!!");

function farewell(money: Cents, startingMoney: Cents): string {
  if (money === 0) return t("Better luck next time - come back and play again soon!!");
  if (money > startingMoney) return t("Congratulations on your winnings - come back again soon!!");
  return worded(THANKS);
}

function nameOf(rules: SnailRules, place: number): string {
  return shownName(itemAt(rules.racers, place).name);
}
