import { writeFile } from 'node:fs/promises';
import { measureBackend } from '../backend/measure-backend';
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

const measures: Measure[] = [];
console.log(describeMachine());
for (const [name, measureGroup] of Object.entries(GROUPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\nMeasuring ${name}...`);
  const group = await measureGroup();
  console.log(formatTable(group));
  measures.push(...group.filter(({ target }) => target !== undefined));
  // Written after each group, so that one that fails loses none of the others.
  const results = measures.map(({ name, value, target }) => ({ name, value, target }));
  await writeFile(RESULTS_FILE, `${JSON.stringify(results, null, 2)}\n`);
}

const met = measures.filter((measure) => !isMissed(measure));
console.log(`\n${met.length} of ${measures.length} targets met. Wrote ${RESULTS_FILE}.`);
