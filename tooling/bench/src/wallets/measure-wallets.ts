import { interleave } from '../interleave';
import { ratio, type Measure } from '../measure';
import { withSite, type BenchSite } from '../with-site';
import { createWallet, stakeHalf } from './large-wallet';
import { ACTIVE_STAKES, PARENTS, WALLET_NFTS, type List } from './lists';
import { measureBatches } from './measure-batches';
import { timeList } from './time-list';

const SIZES = { small: 150, medium: 1500, large: 15_000 };
type Account = keyof typeof SIZES;
const ACCOUNTS: readonly Account[] = ['small', 'medium', 'large'];

async function measureList(site: BenchSite, list: List, title = list.label): Promise<Measure[]> {
  const medianOf = await interleave(ACCOUNTS, (account) => timeList(site, list, account));
  const compare = (
    what: string,
    figure: string,
    unit: string,
    target: number,
    base: Account = 'small',
  ): Measure => ({
    name: `${title}: ${what}, 15,000 against ${SIZES[base].toLocaleString('en-US')}`,
    target,
    ...ratio(medianOf('large', figure), medianOf(base, figure), unit),
  });
  return [
    compare('first cards', 'firstMs', 'ms', 1.5),
    ...Object.keys(list.inputs).map((input) => compare(`${input} until painted`, input, 'ms', 2)),
    compare('DOM nodes', 'nodes', '', 1.2),
    compare('time to load it all', 'loadMs', 'ms', 11, 'medium'),
    compare('heap to load it all', 'heapKb', 'kB', 11, 'medium'),
    compare('bytes of an unchanged refresh', 'refreshBytes', 'B', 2),
  ];
}

export function measureWallets(): Promise<Measure[]> {
  return withSite({ seed: false, backendEnv: { REWARD_POOL: '1000000000' } }, async (site) => {
    const measures = await measureBatches(site);
    const wallets = [];
    for (const name of ACCOUNTS) wallets.push(await createWallet(site.sandbox, name, SIZES[name]));
    for (const list of [WALLET_NFTS, PARENTS]) measures.push(...(await measureList(site, list)));
    for (const wallet of wallets) await stakeHalf(wallet, 0);
    measures.push(...(await measureList(site, WALLET_NFTS, 'Half staked')));
    for (const wallet of wallets) await stakeHalf(wallet, 1);
    return [...measures, ...(await measureList(site, ACTIVE_STAKES))];
  });
}
