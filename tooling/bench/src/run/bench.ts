import { writeFile } from 'node:fs/promises';
import { measureBackend } from '../backend/measure-backend';
import { pickHeadlines } from '../headlines';
import { measureCost } from '../launch/measure-cost';
import { measureLaunch } from '../launch/measure-launch';
import { measureLoading } from '../loading/measure-loading';
import type { Measure } from '../measure';
import { describeMachine, formatTable, isMissed } from '../report';
import { measureWallets } from '../wallets/measure-wallets';

const RESULTS_FILE = 'bench-results.json';

const GROUPS: Record<string, () => Promise<Measure[]>> = {
  loading: measureLoading,
  backend: measureBackend,
  launch: measureLaunch,
  cost: measureCost,
  wallets: measureWallets,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown) {
  console.error(`There is no group "${unknown}". Choose from ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}

const hasTarget = ({ target }: Measure): boolean => target !== undefined;
const measures: Measure[] = [];
console.log(describeMachine());
for (const [name, measureGroup] of Object.entries(GROUPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`Measuring ${name}...`);
  measures.push(...(await measureGroup()));
  // Written after each group, so that one that fails loses none of the others.
  const results = measures
    .filter(hasTarget)
    .map(({ name, value, target }) => ({ name, value, target }));
  await writeFile(RESULTS_FILE, `${JSON.stringify(results, null, 2)}\n`);
}

const targets = measures.filter(hasTarget);
const met = targets.filter((measure) => !isMissed(measure));
console.log(
  `\nWhat a user would notice. Lower is better.\n\n${formatTable(pickHeadlines(measures))}`,
);
console.log(`\nEvery measure.\n\n${formatTable(measures)}`);
console.log(`\n${met.length} of ${targets.length} targets met. Wrote ${RESULTS_FILE}.`);
