// Storage for this tab alone, so that the next pupil at the computer starts afresh.
// A browser may refuse it, and then play simply goes on without.

export function load(key: string): string | undefined {
  try {
    return sessionStorage.getItem(`snailfair ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. */
export function store(key: string, text: string): boolean {
  try {
    sessionStorage.setItem(`snailfair ${key}`, text);
    return true;
  } catch {
    return false;
  }
}
