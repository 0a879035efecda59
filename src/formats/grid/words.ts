// What headings and labels say, by role and by language. Each entry is a pattern over lower-case
// words without accents. `more` has a few from Portuguese, Italian and Dutch.

import type { Row } from "./problems.ts";

type Words = { en: string; es?: string; fr?: string; de?: string; more?: string };

/** These match whole headings, so that "cumulative probability" is not taken for the chance. */
// biome-ignore format: a table
const RULE_WORDS: Record<string, Words> = {
  racer: { en: "(racer|animal|contender|contestant|competitor|runner|player|character|creature|participant)s?( name)?", es: "corredor", fr: "coureur", de: "tier|laufer" },
  snail: { en: "snails?( name| number| no)?", es: "caracol", fr: "escargot", de: "schnecke" },
  move: { en: "(move(ment)? ?(type|name)|(type|kind|name) (of )?move(ment)?|action|event)s?", es: "accion", de: "aktion" },
  chance: { en: "(chances?|probabilit(y|ies)|prob|p|likelihood|per ?cent(age)?s?|pct|how often)( chance)?( (of|to|per))?( (time|moving|move|turn))?", es: "probabilidad", fr: "probabilite", de: "wahrscheinlichkeit" },
  weight: { en: "weights?|weighting|tickets", es: "peso", fr: "poids", de: "gewicht" },
  squares: { en: "(squares?|spaces|distance|actual move(ment)?|move (distance|size|amount))( moved| to move)?", es: "casillas", fr: "cases", de: "felder" },
  direction: { en: "direction", es: "direccion|sentido", fr: "sens", de: "richtung" },
  steps: { en: "(of )?(steps?|boxes)( needed| required)?( to (win|finish( line)?|go))?", es: "pasos", fr: "pas", de: "schritte" },
  length: { en: "((course|track|race) )?length", es: "longitud", fr: "longueur", de: "lange" },
  laps: { en: "laps?", es: "vueltas", fr: "tours", de: "runden" },
  payout: { en: "pay ?out", es: "pago", fr: "gain", de: "auszahlung" },
  version: { en: "snailfair version" },
};

/** These match anywhere in a heading. `*` stands for any letters. */
// biome-ignore format: a table
const WORDS = {
  racer: { en: "snails?|racers?|horses?|animals?|runner", es: "caracol*|corredor*", fr: "escargots?|coureurs?", de: "*schnecken?|tier", more: "lumaca|slak" },
  winner: { en: "winn*|won|champion|^(1st|first)( place)?$|came first", es: "ganador*|gano|vencedor*", fr: "gagnante?s?|vainqueurs?|gagne|^(1er|premier)$", de: "*sieger*|gewinner*|gewonnen|gewann", more: "vincit(ore|rice)|vinto|venceu|ganhou" },
  result: { en: "results?|outcomes?|sum|roll(ed)?|throw|face|difference|product|higher", es: "resultados?|suma|cara|diferencia", fr: "resultats?|somme|issue", de: "*ergebnis*|*summe|augen*|differenz", more: "soma|somma|som|risultato|uitkomst|faccia" },
  count: { en: "counts?|freq*|tall(y|ies)|wins|victor*|times|observed|actual|(races|games) won|(number|no|how many) (of )?(pupils|students|groups|games)|^(won|ours|n|f|o|obs|[fno] ?i|1st|first)$", es: "frecuencias?|victorias|veces|recuento|conteo|cantidad|observad*|ganadas", fr: "effectifs?|victoires|fois|observe*|gagnees", de: "*haufigkeit*|^anzahl( spiele)?$|siege|striche?(liste)?|beobachtet*|wie oft|^gewonnen$", more: "vitorias|vittorie|vezes|volte|^aantal$|keer|overwinningen" },
  turns: { en: "rolls|turns?|ticks?|tries|throws|attempts|goes|took|moves|long|length", es: "tiradas|lanzamientos|intentos|turnos", fr: "lancers|essais|coups|tours|tentatives", de: "wurfe|wurfen|wurfanzahl|versuche|zuge", more: "lanci|tiri|lancamentos|jogadas|worpen" },
  die: { en: "die \\w|\\w+ die$|^die$|dice", es: "dados?", fr: "^des?( \\w+)?$|(premier|second|deuxieme) de$", de: "wurfel", more: "dobbelsteen" },
  game: { en: "race|game|go|round|try|attempt|trial|heat|seed", es: "carrera|partida|juego|ronda|intento|tirada|lanzamiento", fr: "course|partie|manche|essai|lancer", de: "rennen|spiel|runde|versuch|wurf|lauf|durchgang", more: "corrida|jogo|gara|partita|lancio|ronde|spel|worp" },
  when: { en: "time|timestamp|date", es: "fecha|hora|marca temporal", fr: "horodat*|heure", de: "zeit*|datum|uhrzeit" },
  group: { en: "(group|team|table|pair|pupil|student|player|name|class|period)s?", es: "grupo|equipo|mesa|pareja|alumn[oa]|^nombre$|clase", fr: "groupe|equipe|binome|eleve|nom|prenom|classe", de: "gruppe|tisch|schuler*|klasse", more: "gruppo|squadra|nome|aluno|turma|groep|naam" },
  colour: { en: "red|blue|green|yellow|orange|purple", es: "roj[oa]|azul|verde|amarill[oa]", fr: "rouge|bleue?|verte?|jaune", de: "rot|blau|grun|gelb" },
  total: { en: "(sub|grand)?total*|sum|altogether|everyone|overall|combined|pooled|^all( (of )?(groups|teams|tables|wins|races|games|rolls))?$|^(whole )?class( results| wins)?$", es: "suma(toria)?|todos", fr: "totaux|somme|ensemble|tous", de: "*gesamt*|*summe|zusammen|^alle$", more: "totaal|soma|somma|som" },
  statistic: { en: "average|avg|mean|median|mode|range|minimum|maximum|best|worst|fewest|least|most|shortest|longest|lowest|highest|(lower |upper )?quartile|variance|deviation|st ?dev", es: "media|promedio|mediana|moda|maximo|minimo", fr: "moyenne|mediane|etendue|ecart", de: "mittel*|durchschnitt*|spannweite|abweichung", more: "gemiddeld*" },
  extreme: { en: "max|min" },
  share: { en: "per ?cent*|pct|share|relative|rel|proportion|fraction|rate|probabilit*|chances?|odds|angle|degrees", es: "porcentaje|relativa|probabilidad*", fr: "pourcent*", de: "prozent*|*anteil|wahrscheinlichkeit", more: "porcentagem|procent*|kans" },
  guess: { en: "predict*|guess*|think|pick(ed|s)?|vot(es?|ed)|bets?|backed|chose*|choice|favou?rite|estimate*|forecast|will \\w\\w+|expect*|exp|theor*|^e ?i?$", es: "predic*|pronostico|apuesta*|aposta*|crees|ganara|votos|estimacion|esperad*|teoric*|elegi*", fr: "prevision*|prevu*|pronostic*|paris?|estimation|attendu*|gagnera|choi(x|si)", de: "tipps?|getippt|vermut*|*schatz(ung|t)|vorhersage|prognose|wette|stimmen|erwart*", more: "previs*|palpite|attes[aeio]|voorspel*|verwacht*|gok" },
  loser: { en: "los(er|ers|t|ses|s)|defeats|slowest|runner up|(came|finished) (last|second)|^(last|second|third|2nd|3rd)( place)?$|(last|second|third|2nd|3rd) (place|snail)", es: "perd*|derrotas|^(ultimo|segundo|tercero)$", fr: "defaites|^(dernier|deuxieme|troisieme|[23]e(me)?)$", de: "verl(ierer|oren)|niederlagen|^(letzter|zweiter|dritter)$", more: "sconfitte|verliezer" },
  figure: { en: "cum(ul*)?|running|so far|rank*|position|^place$|lane|id|age|register|(roll|seat|student|pupil) (no|number)|^(no|nr|num)$|steps|squares|spaces|weight|payout|seconds|minutes|ways|out of|(races|games) (run|played|entered)", es: "acumulad*|puesto|posicion|edad|pasos|casillas|segundos|^n[ou](mero)? de lista$", fr: "cumul*|rang|classement|cases|secondes", de: "kumul*|platz*|alter|schritte|felder|sekunden" },
    pips: { en: "spots?|dots?|pips?", es: "puntos?", fr: "points?", de: "augen?", more: "oog|ogen|pontos?|punt[oi]" },
  tortoise: { en: "^(t|turtle)$", es: "^(la )?tortuga$", fr: "^(la )?tortue$", de: "^(die )?schildkroe?te$", more: "^(la |a |de )?(tartaruga|schildpad)$" },
  hare: { en: "^(h|rabbit)$", es: "^(la )?liebre$", fr: "^(le )?lievre$", de: "^(der )?hase$", more: "^(la |a |de )?(lepre|lebre|haas)$" },
  tie: { en: "^(a )?(tied?|ties|draws?|dead heat|both)$", es: "^empates?$", fr: "^(egalites?|ex aequo|(match )?nul)$", de: "^(unentschieden|gleichstand)$" },
  filler: { en: "of|the|our|my|in|per|for|all|whole|grand|number|no|races|games|first|second|third|fourth|fifth", es: "de|del|la|el|numero|carreras", fr: "du|des|le|nombre|general|courses", de: "der|anzahl" },
} satisfies Record<string, Words>;

// biome-ignore format: a table
const DIRECTIONS: Record<string, Words> = {
  forward: { en: "forwards|right|ahead|advance", es: "adelante|avanza|derecha", fr: "avant|avance|droite", de: "vorwarts|rechts" },
  back: { en: "backwards|left|reverse|retreat", es: "atras|retrocede|izquierda", fr: "arriere|recule|gauche", de: "zuruck|ruckwarts|links" },
};

/** Each language's words for 0 to 12, which may name a snail. */
export const NUMBER_WORDS: string[][] = [
  "zero one two three four five six seven eight nine ten eleven twelve",
  "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
  "zero un deux trois quatre cinq six sept huit neuf dix onze douze",
  "null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
].map((words) => words.split(" "));

export type Meaning = keyof typeof WORDS;

const anyOf = (words: Words): string => Object.values(words).join("|").replaceAll("*", "[a-z]*");
const patternsOf = (
  table: Record<string, Words>,
  before: string,
  after: string,
): Map<string, RegExp> =>
  new Map(
    Object.entries(table).map(([role, words]) => [
      role,
      new RegExp(`${before}(${anyOf(words)})${after}`),
    ]),
  );
const RULE_PATTERNS = patternsOf(RULE_WORDS, "^", "$");
const PATTERNS = patternsOf(WORDS, "\\b", "\\b");
const LONGEST_HEADING = 200;

/** "¿Qué ganó (%)?" as "que gano percent". */
export function wordsIn(text: string): string {
  return text
    .slice(0, LONGEST_HEADING)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replaceAll("%", " percent ")
    .replace(/(\p{L})(?=\d)|[^\p{L}\d]+/gu, "$1 ")
    .trim();
}

/** Whether a heading has a word with any of these meanings. */
export function says(heading: string, ...meanings: Meaning[]): boolean {
  const words = wordsIn(heading);
  return meanings.some((meaning) => PATTERNS.get(meaning)?.test(words));
}

/** "Class average" says it plainly. "Mean Machines" may be a group's name. */
export function saysPlainly(heading: string, ...meanings: Meaning[]): boolean {
  const isKnown = (word: string): boolean =>
    /^(\d+|.)$/.test(word) || [...PATTERNS.values()].some((pattern) => pattern.test(word));
  const words = wordsIn(heading);
  return meanings.some((meaning) => {
    const pattern = PATTERNS.get(meaning);
    return (
      pattern?.test(words) && words.replace(pattern, "").split(" ").filter(Boolean).every(isKnown)
    );
  });
}

export function ruleHeadingOf(heading: string): string | undefined {
  const words = wordsIn(heading);
  return [...RULE_PATTERNS].find(([, pattern]) => pattern.test(words))?.[0];
}

/** "forward" or "back", from a word for just one of them, however it is shortened: "Fwd", "bkw.". */
export function directionOf(cell: string): string | undefined {
  const letters = wordsIn(cell);
  if (!/^[a-z]{1,12}$/.test(letters)) return undefined;
  const shortened = new RegExp(`(^|\\|)${[...letters].join("[a-z]*")}`);
  const found = Object.entries(DIRECTIONS).filter(([, words]) => shortened.test(anyOf(words)));
  return found.length === 1 ? found[0]?.[0] : undefined;
}

/** A header that gives racers their chances or moves, and says nothing of results. */
export function looksLikeRules(rows: Row[]): boolean {
  return rows.some(({ cells }) => {
    const roles = new Set(cells.map(ruleHeadingOf).filter(Boolean));
    const isAboutResults = (cell: string): boolean =>
      !ruleHeadingOf(cell) && saysPlainly(cell, "count", "winner", "total", "game", "when");
    return (
      roles.size > 1 &&
      roles.size >= cells.filter(Boolean).length - 1 &&
      !cells.some(isAboutResults)
    );
  });
}

export function looksLikeResults(rows: Row[]): boolean {
  const cells = rows.flatMap((row) => row.cells);
  const isAboutRules = (cell: string): boolean =>
    !/^(racer|snail|)$/.test(ruleHeadingOf(cell) ?? "") || /%|\d\/\d|0[.,]\d/.test(cell);
  const isAboutResults = (cell: string): boolean =>
    says(cell, "count", "winner") || (says(cell, "group") && !/^(names?|players?)$/i.test(cell));
  return cells.some(isAboutResults) && !cells.some(isAboutRules);
}
