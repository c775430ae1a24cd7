import { type Deps, queryOne } from '@bananas/backend';
import { getAccount, type Resource } from '@bananas/clients/chain/get-account';
import { getInfo } from '@bananas/clients/chain/get-info';
import { pin } from '@bananas/clients/fail-over';
import { getIndexedBlock } from '@bananas/clients/nft-index/get-indexed-block';
import {
  type FollowedTransfers,
  lagOf,
  MAX_LAG_BLOCKS,
} from '@bananas/staking/contract/follower-lag';
import type { HealthAnswer } from '../contract/admin';
import { orUnknown } from './or-unknown';

type Signer = HealthAnswer['signers'][number];

function limited(resource: Resource): Resource | null {
  return Number.isFinite(resource.max) ? resource : null;
}

async function describeSigner(deps: Deps, role: Signer['role'], account: string): Promise<Signer> {
  const resources = await orUnknown(deps.chain, async (chain) => {
    const found = await getAccount(chain, account);
    if (!found) return { unknown: 'The chain has no such account.' };
    return { cpu: limited(found.cpu), ram: limited(found.ram) };
  });
  return { role, account, resources };
}

function describeIndexes({ chain, index }: Deps): Promise<HealthAnswer['indexes']> {
  const info = orUnknown(chain, getInfo);
  return Promise.all(
    index.hosts.map(async (host) => {
      const [chainInfo, block] = await Promise.all([
        info,
        orUnknown(pin(index, host), getIndexedBlock),
      ]);
      if (typeof block !== 'number') return { host, lag: block };
      if ('unknown' in chainInfo)
        return { host, lag: { unknown: 'It answers, but the chain does not.' } };
      return { host, lag: Math.max(chainInfo.head.number - block, 0) };
    }),
  );
}

export async function describeHealth(deps: Deps): Promise<HealthAnswer> {
  const { db, clock, settings } = deps;
  const [minter, treasury, indexes] = await Promise.all([
    describeSigner(deps, 'minter', settings.MINTER_ACCOUNT),
    describeSigner(deps, 'treasury', settings.TREASURY_ACCOUNT),
    describeIndexes(deps),
  ]);
  const worker = await db.query<HealthAnswer['worker'][number]>(
    `select step, error, greatest(extract(epoch from $1 - ran_at), 0)::bigint as seconds_ago
     from game.step_results order by step`,
    [new Date(clock.real())],
  );
  const payouts = await db.query<{ txid: string }>(
    'select txid from game.unresolved_payouts order by block limit 20',
  );
  const followed = await queryOne<FollowedTransfers>(db, 'select * from game.followed_transfers');
  return {
    signers: [minter, treasury],
    indexes,
    follower: { lag: lagOf(followed, clock.real()), limit: MAX_LAG_BLOCKS },
    worker,
    unknown_payouts: payouts.map(({ txid }) => txid),
  };
}
