/** Each stands for a year of the language. A browser that has them all needs no polyfill of ours. */
const RECENT: [object, string][] = [
  [Array.prototype, 'toSorted'],
  [Array.prototype, 'toReversed'],
  [URL, 'canParse'],
  [Object, 'groupBy'],
  [Promise, 'withResolvers'],
];

/** Brings an older browser up to today's standard library, for the shell and for every remote. */
export async function fillGaps(): Promise<void> {
  if (RECENT.every(([holder, name]) => typeof Reflect.get(holder, name) === 'function')) return;
  await import(/* webpackChunkName: "polyfills" */ './polyfills');
}
