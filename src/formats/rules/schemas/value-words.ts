// The words in settings' values, in every language. Flags and links have them too, so they stand
// apart from the many words of sheets/words.ts, which only a sheet needs.

import { term } from "../../../language/terms.ts";
import { anyOf, type Words, wordsIn } from "../../sheets/spelling.ts";

// biome-ignore format: a table
const VALUE_WORDS = {
  // Translators: a value of the setting for ties, in lower case: all who tie share the prize.
  share: { term: term("share"), en: "shared?", es: "compartir|compartido|se comparte|repartir", fr: "partage[rs]?", de: "teilen|geteilt" },
  // Translators: how two dice are read, in lower case.
  sum: { term: term("sum"), en: "sum", es: "suma", fr: "somme", de: "(augen)?summe" },
  difference: { term: term("difference"), en: "difference", es: "diferencia|resta", fr: "ecart", de: "differenz|unterschied" },
  product: { term: term("product"), en: "product", es: "producto", fr: "produit", de: "produkt" },
  // Translators: the higher of two dice, in lower case.
  higher: { term: term("higher"), en: "higher", es: "(el )?(mayor|maximo)", fr: "(le )?(plus grand|maximum)", de: "(höher|grösser)(e[rs]?)?" },
  // Translators: a single die, in lower case.
  one: { term: term("one"), en: "one", es: "uno|un( solo)? dado", fr: "un( seul)?( de)?", de: "ein(s|er| würfel)?" },
  against: { en: "to", es: "a", fr: "contre", de: "zu" },
} satisfies Record<string, Words>;

/** Whether a value has this meaning, and says no more. */
export function means(text: string, meaning: keyof typeof VALUE_WORDS): boolean {
  return new RegExp(`^(${anyOf(VALUE_WORDS[meaning])})$`).test(wordsIn(text));
}

/** "2 to 1" as "2". */
export function withoutToOne(odds: string): string {
  return odds.replace(new RegExp(` ?(:|${anyOf(VALUE_WORDS.against)}) ?1$`), "");
}
