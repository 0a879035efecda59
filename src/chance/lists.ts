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
