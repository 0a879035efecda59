// Which language is spoken. A front end chooses it once, before anything is said.

/** A language's translation of each English pattern. The files in locales/ are built into these. */
export type Catalogue = Readonly<Record<string, string | undefined>>;

export const ENGLISH = "en";

let spoken: { code: string; catalogue: Catalogue } = { code: ENGLISH, catalogue: {} };

export function setLanguage(code: string, catalogue: Catalogue = {}): void {
  spoken = { code, catalogue };
}

/** Its code, such as "es". */
export function language(): string {
  return spoken.code;
}

export function translationOf(pattern: string): string | undefined {
  return spoken.catalogue[pattern];
}

/** For the library, where each call may ask for its own language. */
export function inLanguage<T>(code: string, catalogue: Catalogue | undefined, work: () => T): T {
  const before = spoken;
  setLanguage(code, catalogue);
  try {
    return work();
  } finally {
    spoken = before;
  }
}

export function inEnglish<T>(work: () => T): T {
  return inLanguage(ENGLISH, undefined, work);
}

/** Which of the codes a tag such as "es-MX" asks for: that very one, or else its language alone. */
export function matchLanguage(codes: readonly string[], tag: string): string | undefined {
  const find = (wanted?: string): string | undefined =>
    codes.find((code) => code.toLowerCase() === wanted?.toLowerCase());
  return find(tag) ?? find(tag.split(/[-_]/)[0]);
}
