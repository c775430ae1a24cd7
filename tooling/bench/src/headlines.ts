import type { Measure } from './measure';

/** What a collector or the owner would notice, each with the measures that it stands for. */
const HEADLINES: [title: string, names: RegExp][] = [
  ['A visitor can use a page, x one app', /^Visitor: Time until .* is usable/],
  ['A collector can use a page, x one app', /^Collector: Time until .* is usable/],
  ['A visitor’s second visit, x the first', /^Visitor: A second visit/],
  ['A collector’s second visit, x the first', /^Collector: A second visit/],
  ['The hero is painted, x without pre-rendering', /First contentful paint/],
  ['Layout shift while a page loads', /Layout shift while remotes arrive/],
  ['Moving to a tab, x one app', /Moving to a tab/],
  ['A visitor’s first screen, kB', /^Visitor: Page, script and style/],
  ['A collector’s first screen, kB', /^Collector: Page, script and style/],
  ['First cards of 15,000 NFTs, x 150', /: first cards,/],
  ['Filtering, searching or sorting 15,000 NFTs, x 150', /until painted, 15,000/],
  ['Stake All or Claim All, x one call for each NFT', /All of 1,500/],
  ['A claim or list among 100,000 stakes, x 10,000', /100,000 stakes against/],
  ['A breed from the balance, x from the wallet', /^Press to result/],
  ['Launch rush: calls refused', /^Rush: calls refused/],
  ['Launch rush: slowest withdrawal, s', /^Rush: slowest withdrawal/],
  ['Launch rush: slowest child, s', /^Rush: slowest child/],
  ['Pages read after a year, x a new game', /^After a year/],
  ['An idle game’s function calls a month', /^An idle game: function calls/],
  ['An open tab’s function calls a minute', /^An open, signed-in tab/],
];

const shareOfTarget = ({ value, target }: Measure): number =>
  Number.isNaN(value) ? Infinity : value / (target || 1);

/** For each headline that was measured, the measure that does worst against its target. */
export function pickHeadlines(measures: readonly Measure[]): Measure[] {
  return HEADLINES.flatMap(([title, names]) => {
    const matching = measures.filter(
      ({ name, target }) => target !== undefined && names.test(name),
    );
    const [worst] = matching.toSorted((a, b) => shareOfTarget(b) - shareOfTarget(a));
    if (!worst) return [];
    const detail =
      matching.length > 1 ? `worst of ${matching.length}: ${worst.name}` : worst.detail;
    return { ...worst, name: title, detail };
  });
}
