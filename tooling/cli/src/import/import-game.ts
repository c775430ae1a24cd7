import type { Queryable } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps/deps';
import { Refusal } from '@bananas/backend/errors/refusal';
import { postTransfers, TREASURY } from '@bananas/backend/ledger/ledger';
import { logAction } from '@bananas/backend/operator/log';
import { getAccount } from '@bananas/clients/chain/get-account';
import { formatAmount, sumUnits } from '@bananas/domain/money/amount';
import { toJson } from '@bananas/domain/wire/to-json';
import {
  changePool,
  findStakeable,
  isoTime,
  lockPool,
  type NewStake,
  openStakes,
  stakingSettings,
} from '@bananas/staking/server';
import { type Fact, keepNew, listFacts, type OldGame, type OldStake } from './old-game';

export interface ImportReport {
  /** If there is any, nothing was written. */
  problems: string[];
  stakes: number;
  alreadyImported: number;
  credited: bigint;
  paidOut: bigint;
  reserved: bigint;
  poolLeft: bigint;
}

async function checkOnChain(
  deps: Deps,
  stakes: readonly OldStake[],
  problems: string[],
): Promise<Map<OldStake, NewStake>> {
  const byOwner = new Map<string, OldStake[]>();
  for (const stake of stakes) {
    if (!byOwner.get(stake.owner)?.push(stake)) byOwner.set(stake.owner, [stake]);
  }
  const checked = new Map<OldStake, NewStake>();
  for (const [owner, held] of byOwner) {
    const { stakeable, refusalOf } = await findStakeable(
      deps,
      owner,
      held.map(({ nftId }) => nftId),
    );
    const byId = new Map(stakeable.map((nft) => [nft.nft_id, nft]));
    for (const stake of held) {
      const nft = byId.get(stake.nftId);
      if (nft) checked.set(stake, { ...nft, staked_at: stake.stakedAt });
      else problems.push(`${stake.where}: ${refusalOf(stake.nftId).message}`);
    }
  }
  return checked;
}

/** A balance under a misspelt name could be taken by whoever registers that name. */
async function checkAccounts(
  deps: Deps,
  facts: readonly Fact[],
  problems: string[],
): Promise<void> {
  for (const { where, owner, stake } of facts) {
    if (owner && !stake && !(await getAccount(deps.chain, owner))) {
      problems.push(`${where}: there is no account ${owner} on chain.`);
    }
  }
}

async function write(
  tx: Queryable,
  { clock, settings, feature }: Deps,
  { facts, stakes, cutOver }: { facts: Fact[]; stakes: Map<OldStake, NewStake>; cutOver: number },
  problems: string[],
): Promise<Pick<ImportReport, 'reserved' | 'poolLeft'>> {
  // The imported parents dilute from the cut-over, or from the last change here if that is later.
  const before = await lockPool(tx, { game: () => Math.min(cutOver * 1000, clock.game()) });
  // An import that runs at the same moment fails on this table's key.
  await tx.query(
    'insert into game.imported select * from jsonb_to_recordset($1) as fact (key text, value text)',
    [toJson(facts)],
  );
  const charged = await changePool(
    tx,
    before,
    facts.map(({ amount }) => ({ paid: amount })),
  );
  if (charged.paid + charged.reserved > stakingSettings(settings).REWARD_POOL) {
    const size = formatAmount(stakingSettings(settings).REWARD_POOL);
    problems.push(`Balances and past payouts come to more than is left of the pool of ${size}.`);
  }
  await postTransfers(
    tx,
    { clock, feature },
    facts.flatMap(({ owner, amount }) =>
      owner
        ? [{ from: TREASURY, to: owner, amount, kind: 'import', title: 'Opening balance' }]
        : [],
    ),
  );

  const { pool, outcomes } = await openStakes(
    tx,
    charged,
    stakingSettings(settings).REWARD_POOL,
    [...stakes.values()],
    cutOver,
  );
  for (const { where, nftId } of stakes.keys()) {
    const outcome = outcomes.get(nftId);
    if (outcome instanceof Refusal) problems.push(`${where}: ${outcome.message}`);
  }
  return {
    reserved: pool.reserved - before.reserved,
    poolLeft: stakingSettings(settings).REWARD_POOL - pool.paid - pool.reserved,
  };
}

class Undone extends Error {
  constructor(readonly report: ImportReport) {
    super('The import was rolled back');
  }
}

/** All or nothing. A dry run does the very same writes and rolls them back. */
export async function importGame(deps: Deps, old: OldGame, apply: boolean): Promise<ImportReport> {
  const problems = old.stakes
    .filter(({ stakedAt }) => stakedAt > old.cutOver)
    .map(({ where, stakedAt }) => `${where}: ${isoTime(stakedAt)} is after the cut-over.`);
  const all = listFacts(old);
  const facts = await keepNew(deps.db, all, problems);
  const stakes = await checkOnChain(
    deps,
    facts.flatMap(({ stake }) => stake ?? []),
    problems,
  );
  await checkAccounts(deps, facts, problems);
  const total = (some: Fact[]): bigint => sumUnits(some.map(({ amount }) => amount));

  try {
    return await deps.db.transaction(async (tx) => {
      const report = {
        ...(await write(tx, deps, { facts, stakes, cutOver: old.cutOver }, problems)),
        problems,
        stakes: stakes.size,
        alreadyImported: all.length - facts.length,
        credited: total(facts.filter(({ owner }) => owner)),
        paidOut: total(facts.filter(({ owner }) => !owner)),
      };
      if (!apply || problems.length > 0) throw new Undone(report);
      const text = `Imported ${report.stakes} stake(s) and ${formatAmount(report.credited)} BANANAS of balances.`;
      if (facts.length > 0) await logAction(tx, deps, { kind: 'import', text });
      return report;
    });
  } catch (error) {
    if (error instanceof Undone) return error.report;
    throw error;
  }
}
