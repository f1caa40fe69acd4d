// Small helpers that know nothing of games.

/** @type {(value: number, least: number, most: number) => number} */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/** @type {(one: { x: number, y: number }, other: { x: number, y: number }) => number} */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * The first of the items with the least `cost`.
 *
 * @type {<Item>(items: Item[], cost: (item: Item) => number) => Item | undefined}
 */
export function least(items, cost) {
  const costs = items.map(cost);
  return items[costs.indexOf(costs.reduce((one, other) => Math.min(one, other), Infinity))];
}

/**
 * `Map.groupBy`, which Safari lacks before 17.4.
 *
 * @type {<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) => Map<Key, Item[]>}
 */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * Makes `derive` run once for each object.
 *
 * @type {<Key extends object, Value>(derive: (key: Key) => Value) => (key: Key) => Value}
 */
export function memoized(derive) {
  const known = new WeakMap();
  return (key) => known.get(key) ?? known.set(key, derive(key)).get(key);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The nearest length that is a whole number of the screen's pixels. @param {number} length */
export function snapped(length) {
  return Math.round(length * devicePixelRatio) / devicePixelRatio;
}

/**
 * Gives a function that runs each work after those before it have settled.
 *
 * @returns {<Result>(work: () => Promise<Result>) => Promise<Result>}
 */
export function serially() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}
