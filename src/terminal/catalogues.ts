// Each language's catalogue is a file beside the command, and is read only when it is wanted.

import { createRequire } from "node:module";
import { LANGUAGES } from "virtual:languages";
import { type Catalogue, ENGLISH, inLanguage } from "../language/language.ts";

export function catalogueOf(code: string): Catalogue | undefined {
  return code === ENGLISH ? undefined : createRequire(import.meta.url)(`./catalogues/${code}.json`);
}

/** Does some work in another language than the command's own. One that we lack is English. */
export function speaking<T>(wanted: string | undefined, work: () => T): T {
  const code = LANGUAGES.find((each) => each === wanted) ?? ENGLISH;
  return inLanguage(code, catalogueOf(code), work);
}
