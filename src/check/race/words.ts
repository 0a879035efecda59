import type { Racer } from "../../games/race/rules.ts";

/** The tortoise, the hare, words for winning, and words that could reverse the meaning, such as "not". */
const LANGUAGES = [
  [
    "tortoise tort",
    "hare hair",
    "wins won win winner victory champion first",
    "not no never t will would almost nearly lose loses lost loser by against over last nothing",
  ],
  ["turtle", "rabbit bunny", "", ""],
  [
    "tortuga",
    "liebre conejo",
    "gana gano ganado ganador ganadora vence victoria",
    "no nunca casi pierde perdio contra",
  ],
  [
    "tartaruga",
    "lebre coelho",
    "ganhou ganha venceu vence vencedor vencedora vitoria",
    "nao nunca quase perdeu contra da",
  ],
  [
    "tartaruga",
    "lepre coniglio",
    "vince vinto vincitore vincitrice vittoria",
    "non mai quasi perde perso contro",
  ],
  [
    "tortue",
    "lievre lapin",
    "gagne gagnant gagnante vainqueur victoire",
    "ne n pas jamais presque perd perdu contre",
  ],
  [
    "schildkrote schildkroete",
    "hase",
    "gewinnt gewonnen gewinner sieger siegt sieg",
    "nicht nie kein fast verliert verloren gegen",
  ],
  ["schildpad", "haas", "wint gewonnen winnaar", "niet nooit bijna verliest van"],
  ["kaplumbaga", "tavsan", "kazandı kazandi kazanan", "degil"],
  ["zołw zolw", "zajac", "wygrywa wygrał wygral zwyciezca", "nie prawie z"],
  ["черепаха", "заяц кролик", "победил победила победитель победа выиграл выиграла", "не почти у"],
  ["rua", "tho", "thang", "khong thua chua"],
  ["kura", "kelinci", "menang pemenang pemenangnya", "tidak kalah gagal"],
  ["龟 龜 亀", "兔 兎", "赢 贏 胜 勝", "不 没 沒 未 输 輸 被"],
  ["🐢", "🐇 🐰", "", ""],
].map((row) => row.map((words) => words.split(" ").filter(Boolean)));

const TIED = new Set(
  "tie tied draw empate pareggio egalite nul unentschieden gelijkspel berabere remis ничья hoa seri 平".split(
    " ",
  ),
);
const ANIMALS = ["tortoise", "hare"];
const WINNING = new Set(LANGUAGES.flatMap((row) => row[2] ?? []));
const TURNING = new Set(LANGUAGES.flatMap((row) => row[3] ?? []));

/** Without capitals or accents, which beginners often leave out. */
function plain(word: string): string {
  return word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** What a racer is called in each language, or else by its own name alone. */
function namesOf({ name }: Racer): string[][] {
  const animal = ANIMALS.indexOf(plain(name));
  return LANGUAGES.map((row) => row[animal] ?? [plain(name), ...plain(name).split(" ", 1)]);
}

/** Gives a function that says which racer a word names, if it names just one. */
export function namer(racers: readonly Racer[]): (word: string) => number | undefined {
  const names = racers.map((racer) => new Set(namesOf(racer).flat()));
  return (word) => {
    // A variable's name, such as "harePos", is often printed as the label.
    const spellings = [plain(word), plain(word).replace(/^pos|pos.*$/, "")];
    const named = [...names.keys()].filter((racer) =>
      spellings.some((each) => names[racer]?.has(each)),
    );
    return named.length === 1 ? named[0] : undefined;
  };
}

/** The racers' initials, in the table's order, in each language that tells them apart. */
export function initialsOf(racers: readonly Racer[]): string[][] {
  const names = racers.map(namesOf);
  return LANGUAGES.map((_, language) =>
    names.map((each) => each[language]?.[0]?.charAt(0) ?? ""),
  ).filter((initials) => new Set(initials).size === racers.length);
}

/** What these words plainly claim: one name and a word for winning, or a tie, and nothing against it. */
export function claimIn(
  words: readonly string[],
  racerNamed: (word: string) => number | undefined,
): number | "tie" | undefined {
  const [racer, ...others] = new Set(words.flatMap((word) => racerNamed(word) ?? []));
  const has = (known: Set<string>): boolean => words.some((word) => known.has(plain(word)));
  if (has(TURNING) || others.length > 0) return undefined;
  if (racer !== undefined) return has(WINNING) ? racer : undefined;
  return has(TIED) ? "tie" : undefined;
}
