/** The item at a place that is known to exist. A wrong place is a bug, so it throws. */
export function itemAt<T>(items: ArrayLike<T>, place: number): T {
  const item = items[place];
  if (item === undefined) throw new RangeError(`There is no item ${place} among ${items.length}.`);
  return item;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

// Arrays have methods for these three, but not in the browsers that many schools have.

export function replaced<T>(items: readonly T[], place: number, item: T): T[] {
  return items.map((each, at) => (at === place ? item : each));
}

export function without<T>(items: readonly T[], place: number): T[] {
  return items.filter((_, at) => at !== place);
}

export function reversed<T>(items: readonly T[]): T[] {
  return [...items].reverse();
}

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

export function countBy<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) addTo(counts, item, 1);
  return counts;
}

/** The first of those that score highest. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let top: { item: T; score: number } | undefined;
  for (const item of items) {
    const value = score(item);
    if (!top || value > top.score) top = { item, score: value };
  }
  return top?.item;
}

export function appendTo<Key, T>(lists: Map<Key, T[]>, key: Key, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
