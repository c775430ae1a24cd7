import { distance } from 'fastest-levenshtein';

const plain = (name: string): string => name.toLowerCase().replaceAll(/[^a-z0-9]/g, '');

/** The known name that `given` must be a slip for, if there is one. */
export function nearestName(given: string, known: readonly string[]): string | undefined {
  const gap = (name: string): number => distance(plain(given), plain(name));
  const isNear = (name: string): boolean => {
    const { length } = plain(name);
    // Two letters swapped count as two, and would turn any short word into another.
    const isShuffle =
      plain(given).split('').toSorted().join() === plain(name).split('').toSorted().join();
    return gap(name) <= Math.max(isShuffle || length > 5 ? 2 : 1, length / 3);
  };
  return known.filter(isNear).toSorted((a, b) => gap(a) - gap(b))[0];
}
