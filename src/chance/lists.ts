/** The item at a place that is known to exist. A wrong place is a bug, so it throws. */
export function itemAt<T>(items: ArrayLike<T>, place: number): T {
  const item = items[place];
  if (item === undefined) throw new RangeError(`There is no item ${place} among ${items.length}.`);
  return item;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
