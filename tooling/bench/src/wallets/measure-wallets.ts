import { formatCount } from '@bananas/domain/text/format-count';
import { interleave } from '../interleave';
import { ratio, type Measure } from '../measure';
import { withSite, type BenchSite } from '../with-site';
import { CHANGES, countChangeBytes } from './count-changes';
import { createWallet, stakeSome, type LargeWallet } from './large-wallet';
import { ACTIVE_STAKES, PARENTS, WALLET_NFTS, type List } from './lists';
import { measureBatches } from './measure-batches';
import { timeFirstCards, withListPage } from './open-list';
import { addSingleStakes, firstPageTimer } from './time-first-page';
import { timeList } from './time-list';

type Size = 'small' | 'medium' | 'large';

interface Scale {
  sizes: Record<Size, number>;
  rounds: number;
}
type Run = Scale & { site: BenchSite };

const FULL_SCALE: Scale = { sizes: { small: 150, medium: 1500, large: 15_000 }, rounds: 5 };
const ENDS: readonly Size[] = ['small', 'large'];
const FIRST_CARDS = 1.2;

function compare(
  { sizes }: Scale,
  name: string,
  figure: (size: Size) => number,
  unit: string,
  target: number,
  base: Size = 'small',
): Measure {
  return {
    name: `${name}, ${formatCount(sizes.large)} against ${formatCount(sizes[base])}`,
    target,
    ...ratio(figure('large'), figure(base), unit),
  };
}

async function measureList(run: Run, list: List, title = list.label): Promise<Measure[]> {
  const medianOf = await interleave<Size, string>(
    ['small', 'medium', 'large'],
    (size) => timeList(run.site, list, size, size === 'medium'),
    run.rounds,
  );
  const row = (what: string, figure: string, unit: string, target: number, base?: Size): Measure =>
    compare(run, `${title}: ${what}`, (size) => medianOf(size, figure), unit, target, base);
  return [
    row('first cards', 'firstMs', 'ms', FIRST_CARDS),
    row('first cards on a second visit', 'againMs', 'ms', FIRST_CARDS),
    ...Object.keys(list.inputs).map((input) => row(`${input} until painted`, input, 'ms', 2)),
    row('DOM nodes', 'nodes', '', 1.2),
    row('time to load it all', 'loadMs', 'ms', 11, 'medium'),
    row('heap to load it all', 'heapKb', 'kB', 11, 'medium'),
    row('bytes of an unchanged refresh', 'refreshBytes', 'B', 2),
    row('index requests on a second visit', 'againRequests', '', 1),
  ];
}

async function measureFirstCards(run: Run, title: string): Promise<Measure> {
  const time = (size: Size): Promise<{ ms: number }> =>
    withListPage(run.site, WALLET_NFTS, async (page) => ({
      ms: await timeFirstCards(page, WALLET_NFTS, size),
    }));
  const medianOf = await interleave(ENDS, time, run.rounds);
  return compare(run, `${title}: first cards`, (size) => medianOf(size, 'ms'), 'ms', FIRST_CARDS);
}

async function measureChanges(run: Run, wallets: Record<Size, LargeWallet>): Promise<Measure[]> {
  const rival = await createWallet(run.site.sandbox, 'rival', 30);
  const small = await countChangeBytes(run.site, wallets.small, rival);
  const large = await countChangeBytes(run.site, wallets.large, rival);
  return CHANGES.map((change) => {
    const bytes = (size: Size): number => (size === 'large' ? large : small).get(change) ?? NaN;
    return compare(run, `Bytes after ${change}`, bytes, 'B', 2);
  });
}

async function measureServer(run: Run): Promise<Measure[]> {
  const { sandbox } = run.site;
  const timeFirstPage = await firstPageTimer(sandbox);
  async function measure(how: string, prefix: string): Promise<Measure> {
    // A Postgres server does this by itself, and PGlite does not.
    await sandbox.db.query('vacuum analyze');
    const medianOf = await interleave(ENDS, (size) => timeFirstPage(prefix + size), run.rounds);
    const name = `Server CPU for the first page and totals, staked ${how}`;
    return compare(run, name, (size) => medianOf(size, 'cpuMs'), 'ms', 3);
  }
  const inBatches = await measure('in batches', '');
  for (const size of ENDS) await addSingleStakes(sandbox, `one${size}`, run.sizes[size]);
  return [inBatches, await measure('one by one', 'one')];
}

export function measureWallets(scale: Scale = FULL_SCALE): Promise<Measure[]> {
  return withSite({ seed: false, backendEnv: { REWARD_POOL: '1000000000' } }, async (site) => {
    const run = { ...scale, site };
    const measures = await measureBatches(site, scale.rounds);
    const create = (size: Size): Promise<LargeWallet> =>
      createWallet(site.sandbox, size, scale.sizes[size]);
    const wallets = {
      small: await create('small'),
      medium: await create('medium'),
      large: await create('large'),
    };
    async function stake(pick: (place: number, size: number) => boolean): Promise<void> {
      for (const wallet of Object.values(wallets)) await stakeSome(site.sandbox, wallet, pick);
    }

    for (const list of [WALLET_NFTS, PARENTS]) measures.push(...(await measureList(run, list)));
    await stake((place) => place % 2 === 0);
    measures.push(...(await measureList(run, WALLET_NFTS, 'Half staked')));
    await stake((place, size) => place >= (2 * size) / 3);
    measures.push(await measureFirstCards(run, 'Newest third staked'));
    await stake((place, size) => place < size / 3);
    measures.push(await measureFirstCards(run, 'Newest and oldest thirds staked'));
    await stake((place, size) => place !== ((size / 2) | 1));
    measures.push(...(await measureList(run, ACTIVE_STAKES)));
    return [...measures, ...(await measureChanges(run, wallets)), ...(await measureServer(run))];
  });
}
