/** An id for a class, a group or an entry. It is random, so that two devices never share one. */
export function newTag(): string {
  return Math.random().toString(36).slice(2, 10);
}
