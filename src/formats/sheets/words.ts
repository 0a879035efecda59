// What headings, labels and cells say, by meaning and by language. A sheet may be in any of them,
// whichever is shown. spelling.ts says how an entry is written, and the words for settings' values
// are in schemas/value-words.ts.

import { term } from "../../language/terms.ts";
import type { Row } from "./rows.ts";
import { anyOf, type Words, wordsIn } from "./spelling.ts";

const NUMBER_OF = {
  es: "((numero|num|n ?o?|cantidad) (de )?)?",
  fr: "((nombre|nbre|nb) (de )?)?",
  de: "((anzahl|zahl) (der )?)?",
};

/** A rule table's columns. These match whole headings, so that "cumulative probability" is not the chance. */
// biome-ignore format: a table
const RULE_WORDS: Record<string, Words> = {
  // Translators: the heading of a column in a table of rules, in lower case.
  racer: { term: term("racer"), en: "(racer|animal|contender|contestant|competitor|runner|player|character|creature|participant)s?( name)?", es: "(nombre del? )?((corredor|competidor|jugador|animal)(es)?|(participante|personaje)s?)", fr: "(nom d[ue] (l )?)?(coureur|concurrent|joueur|personnage|animal|animaux)s?", de: "(name des )?(tier|läufer|teilnehmer|spieler|figur)(e|e?s|name)?" },
  snail: { term: term("snail"), en: "snails?( name| number| no)?", es: "((nombre|numero|n ?o?) (del? )?)?caracol(es)?", fr: "((nom|numero|n ?o?) (de l |d )?)?escargots?", de: "((name|nummer) der )?(renn)?schnecken?(name| ?nummer| nr)?" },
  move: { en: "(move(ment)? ?(type|name)|(type|kind|name) (of )?move(ment)?|action|event)s?", es: "accion(es)?|(tipo|nombre) del? (movimiento|jugada)", fr: "(type|nom) d[eu] (deplacement|mouvement|coup)", de: "aktion(en)?|ereignis|(zug|bewegungs)(art|typ|name)|art (des zuge?s|der bewegung)" },
  // Translators: the heading of a column of probabilities, in lower case.
  chance: { term: term("chance"), en: "(chances?|probabilit(y|ies)|prob|p|likelihood|per ?cent(age)?s?|pct|how often)( chance)?( (of|to|per))?( (time|moving|move|turn))?", es: "(probabilidad(es)?|porcentaje|percent)( (del? (las )?(tiempo|veces)|de (avanzar|moverse)))?", fr: "(probabilites?|probas?|pourcentage|percent)( (du temps|de chances?|d avancer))?", de: "wahrscheinlichkeit(en)?|wahrsch|wk|chancen|(prozent(satz)?|percent|anteil)( der (zeit|fälle))?" },
  // Translators: the heading of a column of relative chances, such as 1, 2 and 3.
  weight: { term: term("weight"), en: "weights?|weighting|tickets", es: "pesos?|ponderacion|papeletas", fr: "poids|ponderation|coefficient", de: "gewicht(e|ung)?" },
  // Translators: the heading of the column that says how many squares of the course a move goes.
  squares: { term: term("squares"), en: "(squares?|spaces|distance|actual move(ment)?|move (distance|size|amount))( moved| to move)?", es: `${NUMBER_OF.es}(casillas?|distancia|movimiento real)( (que avanza|avanzadas))?`, fr: `${NUMBER_OF.fr}(cases?|(deplacement|mouvement) reel)( parcourues)?`, de: `${NUMBER_OF.de}(feld(er)?(anzahl|zahl)?|(zug)?weite|distanz)` },
  direction: { term: term("direction"), en: "direction", es: "direccion|sentido", fr: "sens", de: "richtung" },
  // Translators: the heading of the column that says how many steps a snail needs to finish.
  steps: { term: term("steps"), en: "(of )?(steps?|boxes)( needed| required)?( to (win|finish( line)?|go))?", es: `${NUMBER_OF.es}(pasos?|cuadros)( necesarios)?( (para (ganar|llegar)|(hasta|a) la meta))?`, fr: `${NUMBER_OF.fr}pas( necessaires)?( (pour (gagner|finir|arriver)|jusqu a l arrivee))?`, de: `${NUMBER_OF.de}((be)?nötig*e )?(schritte?|kästchen)(zahl|anzahl)?( (bis )?(zum|ins) (ziel|sieg))?` },
  length: { term: term("length"), en: "((course|track|race) )?length", es: "(longitud|largo)( del? (la )?(recorrido|pista|circuito|carrera))?", fr: "longueur( d[eu] (la )?(parcours|piste|circuit|course))?", de: "(strecken|bahn)?länge( der (strecke|bahn))?" },
  laps: { term: term("laps"), en: "laps?", es: `${NUMBER_OF.es}vueltas`, fr: `${NUMBER_OF.fr}tours`, de: `${NUMBER_OF.de}runden(anzahl|zahl)?` },
  payout: { term: term("payout"), en: "pay ?out", es: "pago", fr: "gains?", de: "auszahlung" },
  version: { en: "snailfair version" },
};

/** Whatever else a rule table says, and words that must be matched whole. */
// biome-ignore format: a table
const TABLE_WORDS = {
  // Headings that mean something only among certain others, or over certain cells.
  // Translators: the heading of the setting for who wins when racers finish together.
  ties: { term: term("ties"), en: "ties", es: "(en caso de )?empates?|desempate", fr: "(en cas d )?egalites?|ex aequo", de: "(bei )?(gleichstand|unentschieden)" },
  dice: { term: term("dice"), en: "dice", es: "dados", fr: "des", de: "würfel" },
  // Translators: the heading of the column with the results of the dice that move each snail.
  rolls: { term: term("rolls"), en: "rolls?|moves? (when|if) you roll", es: "tiradas?|lanzamientos?|(avanza|se mueve) (si sale|con)", fr: "lancers?|avance (si on obtient|avec)", de: "wurf|würfe|augen(zahl|summe)(e?n)?|zieht bei" },
  frequency: { en: "frequency|odds", es: "frecuencia", fr: "frequence", de: "häufigkeit" },
  who: { en: "names?|who", es: "nombres?|quien", fr: "noms?|qui", de: "namen|wer" },
  // Translators: the heading of the column with the moves' names, such as "Big hop".
  move: { term: term("move"), en: "moves?", es: "movimientos?|jugadas?|desplazamientos?", fr: "deplacements?|mouvements?|coups?", de: "(spiel)?(zug|züge)|bewegung(en)?" },
  kind: { en: "(.* )?move.*|type|names?|description", es: "tipo|nombre|descripcion", fr: "nom", de: "art|typ|beschreibung|bezeichnung" },
  effect: { en: "(move|result|effect|change|outcome|amount|position)*", es: "efecto|avance|posicion", fr: "effet", de: "ergebnis|wirkung" },
  toFinish: { en: "(squares|spaces|distance|(track |course )?length)( to (win|finish|go))?", es: `${NUMBER_OF.es}(casillas|distancia|longitud)( (para ganar|hasta la meta))?`, fr: `${NUMBER_OF.fr}(cases|longueur)( (pour gagner|jusqu a l arrivee))?`, de: `${NUMBER_OF.de}(felder|länge)( (bis )?zum (ziel|sieg))?` },
  sign: { en: "sign|dir|back(wards?)?|forwards?", es: "signo|adelante|atras", fr: "signe|avant|arriere", de: "vorzeichen|vor|vorwärts|zurück|rückwärts" },
  unit: { en: "in|as|an?|p|to|of|time|percent(age)?|decimal|fraction|squares?|spaces|steps|optional", es: "en|porcentaje|fraccion|casillas|pasos|opcional", fr: "pourcentage|cases|pas|facultatif", de: "als|prozent|bruch|feldern?|schritten?" },

  // Clues in a heading or a label that is not known.
  aboutLength: { en: "*(length|course|track|finish)*", es: "longitud|recorrido|pista|meta", fr: "longueur|parcours|piste|arrivee", de: "*länge|strecke*|ziel*" },
  aboutLaps: { en: "laps?", es: "vueltas?", fr: "tours", de: "runden?" },
  aboutTies: { en: "ties?", es: "*empates?", fr: "egalites?", de: "gleichstand" },
  aboutSteps: { en: "*(step|square|space|length|distance|finish)*|boxes", es: "pasos?|casillas?|cuadros|distancia|meta", fr: "pas|cases?|arrivee", de: "schritt*|kästchen*|felder|ziel*" },
  aboutPayout: { en: "pay*", es: "pag[oa]s?", fr: "gains?", de: "auszahl*" },
  aboutSetting: { en: "*(step|square|space|length|finish|track)*|(win|lap|pay)*", es: "pasos|casillas|meta|ganar", fr: "pas|cases|arrivee|gagner", de: "schritte|felder|ziel" },
  aboutOtherRules: { en: "start*|*(handicap|bonus|penalt|multipl)*", es: "salida|ventaja|penaliz*", fr: "depart|penalit*", de: "vorsprung|straf*" },
  aboutChance: { en: "*(percent|chance|prob)*", es: "porcentaje", fr: "pourcent*|relatives", de: "prozent*|wahrsch*" },
  aboutMean: { en: "average|avg|mean", es: "media|promedio", fr: "moyenne", de: "mittel*|durchschnitt*" },
  aboutTotal: { en: "*(ticket|weight|together)*|all", es: "pesos?|papeletas", fr: "poids", de: "gewicht*" },
  aboutSlip: { en: "(slip|slid|back|fall|tumbl|retreat|left|revers|lose)*", es: "(resbal|retroce|tropi?ez)*|caida|cae|atras", fr: "(gliss|recul|chute|trebuch)*|arriere", de: "*(rutsch|stolper|sturz|zurück)*" },

  // Labels.
  remark: { en: "notes?|source|n ?b", es: "notas?|fuente", fr: "remarques?", de: "hinweis|anmerkung|quelle" },
  ditto: { en: "ditto|same", es: "idem", de: "dito" },
  article: { en: "the", es: "el|la", fr: "le", de: "der|die|das" },

  // Small words in a sheet of results.
  winners: { en: "winners?", es: "ganador(es)?", fr: "gagnants?|vainqueurs?", de: "sieger|gewinner" },
  wins: { en: "wins?|won", es: "gan[ao]", fr: "gagne", de: "gewinnt|gewann" },
  times: { en: "wins?|times?|rolls?", es: "victorias?|vez|veces|tiradas?", fr: "victoires?|fois|lancers?", de: "siege?|mal|würfe" },
  ticked: { en: "true", es: "verdadero", fr: "vrai", de: "wahr" },
  unticked: { en: "false", es: "falso", fr: "faux", de: "falsch" },

  // Numbers.
  percent: { en: "per ?cent", es: "por ciento", fr: "pour ?cent", de: "prozent" },
  outOf: { en: "in|out of", es: "de cada|de|entre", fr: "(chances? )?sur", de: "von|aus" },
  ofTheTime: { en: "of (the )?time|chance", es: "del tiempo|de las veces|de probabilidad", fr: "du temps|de chances?", de: "der (zeit|fälle)" },
  from: { en: "from", es: "del?", de: "von" },
  upTo: { en: "to", es: "al?", fr: "a", de: "bis" },
  andOr: { en: "and|or", es: "y|o|u", fr: "et|ou", de: "und|oder" },
  none: { en: "none", es: "ningun[oa]", fr: "aucune?", de: "kein(e[rs]?)?" },
  countOf: { en: "squares|laps?|steps?", es: "casillas|vueltas?|pasos?", fr: "cases|tours?|pas", de: "felder|runden?|schritte?" },

  // Moves.
  forward: { en: "forwards?|fwd|right|ahead|onwards?|advances?", es: "(hacia |para )?a?delante|avanzar?|((a|hacia) la )?derecha", fr: "(en |vers l['’])?avant|avance[rz]?|(a |vers la )?droite", de: "vor(wärts|rücken)?|(nach )?(vorne?|rechts)" },
  back: { en: "back(wards?)?|bwd|bk|left|behind", es: "(hacia |para )?atras|retroceder?|((a|hacia) la )?izquierda", fr: "(en |vers l['’])?arriere|recule[rz]?|(a |vers la )?gauche", de: "zurück|rückwärts|(nach )?(hinten|links)" },
  goes: { en: "to the|by|moves?|go(es)?", es: "(se )?mueve|mover|de", fr: "se deplace|d(?=['’])", de: "(geh|zieh)(t|en?)|rückt|um|von" },
  squares: { en: "(square|space|step|place|cell|tile|unit|position)s?|(sqr?s?|pos|sp)[.]?", es: "(casilla|cuadro|paso|espacio)s?|posicion(es)?", fr: "cases?|pas", de: "feld(er)?|schritte?|kästchen" },
  place: { en: "to|square", es: "a|hasta|casilla", fr: "case", de: "auf|bis|feld" },
  stays: { en: "no (move|movement|change)( at all)?|none|nothing|stays?( put| still| in place)?|miss(es)? a turn|(does not|doesn t) move|zero|0 no move(ment)?", es: "no (se mueve|avanza)|(sin|ningun) movimiento|nada|ningun[oa]|se queda( quiet[oa])?|pierde (un|el) turno", fr: "(ne bouge|n avance) pas|(aucun|pas de) (deplacement|mouvement)|rien|aucune?|(reste )?(sur place|immobile)|passe son tour", de: "keine( bewegung)?|kein zug|nichts|bleibt stehen|stehen ?bleiben|aussetzen|setzt aus" },
} satisfies Record<string, Words>;

/** For sheets of results. A heading is recognised only if every word in it is listed here. */
// biome-ignore format: a table
const WORDS = {
  racer: { en: "snails?|racers?|horses?|animals?|runner", es: "caracol(es)?|corredor(es)?|animales|caballos?", fr: "escargots?|coureurs?|concurrents?|animaux|cheval|chevaux", de: "(renn)?schnecken?(nummer)?|tiere?|läufer|pferde?" },
  winner: { en: "winners?|winning|won|^(1st|first)( place)?$|came first", es: "ganador(a|es)?|gano|ganado|vencedor(a|es)?", fr: "gagnante?s?|vainqueurs?|gagne|^(1er|premier)$", de: "sieger(in|schnecke)?|gewinner(in)?|gewonnen|gewann" },
  result: { en: "results?|outcomes?|sum|roll(ed)?|throw|face|difference|product|higher", es: "resultados?|suma|cara|diferencia|producto", fr: "resultats?|somme|issues?|produit", de: "(würfel|wurf)?ergebnis(se)?|(augen)?summe|augen(zahl)?|differenz|produkt" },
  count: { en: "counts?|freq(uency|uencies)?|tall(y|ies)|wins?|victories|times|observed|actual|(races|games) won|(number|no|how many) (of )?(pupils|students|groups|games)|^(won|ours|n|f|o|obs|[fno] ?i|1st|first)$", es: "frecuencias?|victorias|veces|recuento|conteo|cantidad|observad[oa]s?|ganadas|triunfos|palotes|marcas", fr: "effectifs?|victoires|fois|observee?s?|gagnees|comptage|decompte|pointage|batons", de: "häufigkeit(en)?|^anzahl( (der )?(spiele|rennen))?$|siege|striche?(liste)?|beobachtet|wie oft|^gewonnen$" },
  marks: { en: "tall(y|ies)", es: "recuento|conteo|palotes", fr: "comptage|batons", de: "striche?(liste)?" },
  turns: { en: "rolls|turns?|ticks?|tries|throws|attempts|goes|length", es: "tiradas|lanzamientos|intentos|turnos", fr: "lancers|essais|coups|tours|tentatives", de: "würfen?|wurf(an)?zahl|versuche|züge" },
  game: { en: "race|game|go|roll|round|try|attempt|trial|heat", es: "carrera|partida|juego|ronda|intento|tirada|lanzamiento", fr: "course|partie|manche|essai|lancer", de: "rennen|spiel|runde|versuch|wurf|lauf|durchgang" },
  when: { en: "time|timestamp|date", es: "fecha|hora|marca temporal", fr: "horodat(eur|age)|heure", de: "zeit(stempel)?|datum|uhrzeit" },
  group: { en: "(group|team|table|pair|pupil|student|player|name|class)s?", es: "(grupo|equipo|mesa|pareja|alumn[oa]|estudiante)s?|jugador(es)?|nombre$|^nombre del? (?=grupo|equipo)|clase", fr: "(groupe|equipe|binome|eleve|ilot|joueur)s?|nom|prenom|classe", de: "gruppen?(name)?|tisch|schüler(in)?|spieler|klasse|vorname" },
  colour: { en: "red|blue|green|yellow|orange|purple|pink|black|white", es: "roj[oa]s?|azul(es)?|verdes?|amarill[oa]s?|naranja|morad[oa]", fr: "rouges?|bleue?s?|verte?s?|jaunes?|violet", de: "(rot|blau|grün|gelb)e?|lila" },
  total: { en: "(sub|grand)?totals?|sum|altogether|overall|combined|pooled|^all( (of )?(groups|teams|tables|wins|races|games|rolls))?$", es: "totales|suma(toria)?|todos", fr: "totaux|somme|ensemble|tous", de: "(ins)?gesamt(zahl|summe)?|summe|zusammen|^alle( gruppen)?$" },
  everyone: { en: "everyone|^(whole )?class( s)?( results| wins| count| total)?$", es: "^(toda la |(resultados|victorias|total) de la )?clase$", fr: "^(toute la |(resultats|victoires|total) de la )?classe$", de: "^(ganze |(ergebnisse|siege|häufigkeit|wie oft in) der )?klasse$" },
  pips: { en: "spots?|dots?|pips?", es: "puntos?", fr: "points?", de: "augen?" },
  tortoise: { en: "^(t|turtle)$", es: "^(la )?tortuga$", fr: "^(la )?tortue$", de: "^(die )?schildkröte$", more: "^(la |a |de )?(tartaruga|schildpad)$" },
  hare: { en: "^(h|rabbit)$", es: "^(la )?liebre$", fr: "^(le )?lievre$", de: "^(der )?hase$", more: "^(la |a |de )?(lepre|lebre|haas)$" },
  tie: { en: "^(a )?(tied?|ties|draws?|dead heat|both)$", es: "^empates?$", fr: "^(egalites?|ex aequo|(match )?nul)$", de: "^(unentschieden|gleichstand)$" },
  filler: { en: "of|the|our|your|my|in|on|per|for|all|whole|grand|number|no|oi|races|games|dice|die|two|first|second|third|fourth|fifth|which|who|what|how|many|did|it|take|taken|needed|marks", es: "de|del|la|el|los|las|en|por|numero|carreras|partidas|dados?|dos|nuestr[oa]s?|tu|absolutas?|que|quien|cual|cuant[oa]s|ha|fi", fr: "du|des|le|les|par|nombre|nb|general|courses|parties|deux|nos|notre|ton|votre|absolu(e|s|es)?|quel|qui|combien|obtenue?", de: "der|das|pro|anzahl|nr|nummer|spiele|würfel|unsere?|eure|bei|uns|absolute|welche|wer|hat" },
} satisfies Record<string, Words>;

/** Few, full words: `directionOf` matches abbreviations ("fwd"), so extra words could clash. */
// biome-ignore format: a table
const DIRECTIONS: Record<string, Words> = {
  forward: { en: "forwards|right|ahead|advance", es: "adelante|avanza|derecha", fr: "avant|avance|droite", de: "vorwaerts|rechts" },
  back: { en: "backwards|left|reverse|retreat", es: "atras|retrocede|izquierda", fr: "arriere|recule|gauche", de: "zurueck|rueckwaerts|links" },
};

/** Each language's words for 0 to 12, which may name a snail. */
export const NUMBER_WORDS: string[][] = [
  "zero one two three four five six seven eight nine ten eleven twelve",
  "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
  "zero un deux trois quatre cinq six sept huit neuf dix onze douze",
  "null eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
  "null ein zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf",
].map((words) => words.split(" "));

export type Meaning = keyof typeof WORDS;

export type TableMeaning = keyof typeof TABLE_WORDS;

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
const WHOLE_PATTERNS = patternsOf(TABLE_WORDS, "^", "$");
const PART_PATTERNS = patternsOf(TABLE_WORDS, "\\b", "\\b");

/** Whether a heading has a word with any of these meanings. */
export function says(heading: string, ...meanings: Meaning[]): boolean {
  const words = wordsIn(heading);
  return meanings.some((meaning) => PATTERNS.get(meaning)?.test(words));
}

function isKnown(word: string): boolean {
  return /^(\d+|.)$/.test(word) || [...PATTERNS.values()].some((pattern) => pattern.test(word));
}

/** Whether we know every word of it. */
export function isAllKnown(heading: string): boolean {
  return wordsIn(heading).split(" ").filter(Boolean).every(isKnown);
}

/** "Number of wins" says it plainly. "Predicted wins" has a word that we do not know. */
export function saysPlainly(heading: string, ...meanings: Meaning[]): boolean {
  const words = wordsIn(heading);
  return meanings.some((meaning) => {
    const pattern = PATTERNS.get(meaning);
    return pattern?.test(words) && isAllKnown(words.replace(pattern, ""));
  });
}

/** Whether a heading, label or cell has one of these meanings, and says no more. */
export function isJust(text: string, ...meanings: TableMeaning[]): boolean {
  const words = wordsIn(text);
  return meanings.some((meaning) => WHOLE_PATTERNS.get(meaning)?.test(words));
}

/** Whether any of its words has one of these meanings. */
export function mentions(text: string, ...meanings: TableMeaning[]): boolean {
  const words = wordsIn(text);
  return meanings.some((meaning) => PART_PATTERNS.get(meaning)?.test(words));
}

/** The words for a meaning as a part of a larger pattern, which is for `unaccented` text. It captures nothing. */
export function wordsFor(meaning: TableMeaning): string {
  return `(?:${anyOf(TABLE_WORDS[meaning])})`;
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
    says(cell, "count", "winner") ||
    (says(cell, "group") && !isJust(cell, "who") && !ruleHeadingOf(cell));
  return cells.some(isAboutResults) && !cells.some(isAboutRules);
}
