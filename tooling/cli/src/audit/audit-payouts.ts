import { getTokenBalance } from '@bananas/clients/chain/token';
import type { Coverage } from '@bananas/clients/history/coverage';
import { formatAmount } from '@bananas/domain/money/amount';
import { queryOne } from '@bananas/backend/database/database';
import type { Deps } from '@bananas/backend/deps/deps';
import { type Payout, PAYOUT_KINDS, payoutPages } from '@bananas/backend/outbox/read-payouts';
import type { Job } from '@bananas/backend/outbox/jobs';
import { describePayout } from './describe-payout';
import { readFromAll, type WholeHistory } from './open-history';

type Signing = Job & { txid: string; fate: 'live' | 'final' | 'absent'; block: number };

/** Every payout that the chain's history has, from the beginning. */
export function readAllPayouts(deps: Deps, history: WholeHistory): Promise<Payout[]> {
  async function* pagesOf(host: Coverage): AsyncGenerator<Payout[]> {
    for (const kind of PAYOUT_KINDS) {
      for await (const { payouts } of payoutPages(deps, host, kind, 0)) yield payouts;
    }
  }
  return readFromAll(history, pagesOf, (payout) => payout.txid + describePayout(payout));
}

function readSignings({ db }: Deps): Promise<Signing[]> {
  return db.query(
    `select jobs.*, txid, broadcasts.state as fate, block
     from game.jobs join game.broadcasts on job_id = jobs.id`,
  );
}

function compare(payout: Payout, signing: Signing | undefined): string[] {
  const seen = `Transaction ${payout.txid} sent ${describePayout(payout)}`;
  if (!signing) return [`${seen}, and the database does not know it.`];
  if (signing.fate === 'absent') return [`${seen}, but job ${signing.id} took it for lost.`];
  const owed = describePayout(signing);
  return owed === describePayout(payout) ? [] : [`${seen}, but job ${signing.id} is for ${owed}.`];
}

async function auditTreasury(deps: Deps, sent: readonly string[]): Promise<string[]> {
  const { TOKEN_CONTRACT, TREASURY_ACCOUNT } = deps.settings;
  const held = await getTokenBalance(deps.chain, TOKEN_CONTRACT, TREASURY_ACCOUNT);
  // What is on chain but not yet final has left the treasury, though not the outbox.
  const { owed } = await queryOne<{ owed: bigint }>(
    deps.db,
    `select (select coalesce(sum(balance), 0) from game.balances) - coalesce(sum(amount), 0) as owed
     from game.jobs join game.broadcasts on job_id = jobs.id
     where kind <> 'mint' and jobs.state = 'pending' and txid = any($1::text[])`,
    [sent],
  );
  if (held >= owed) return [];
  return [
    `The treasury holds ${formatAmount(held)} BANANAS, but collectors are owed ${formatAmount(owed)}.`,
  ];
}

/** Sets withdrawals and mints against the chain, in both directions. */
export async function auditPayouts(deps: Deps, history: WholeHistory): Promise<string[]> {
  // The game runs on: what was final before the history is read must be in it, and what is in it
  // must be known afterwards.
  const finalBefore = (await readSignings(deps)).filter(
    ({ fate, block }) => fate === 'final' && block <= history.lastBlock,
  );
  const payouts = await readAllPayouts(deps, history);
  const signings = new Map((await readSignings(deps)).map((signing) => [signing.txid, signing]));
  const resolved = await deps.db.query<{ txid: string }>(
    'select txid from game.unknown_payouts where resolved',
  );
  const accepted = new Set(resolved.map(({ txid }) => txid));
  const onChain = new Set(payouts.map(({ txid }) => txid));

  return [
    ...payouts
      .filter(({ txid }) => !accepted.has(txid))
      .flatMap((payout) => compare(payout, signings.get(payout.txid))),
    ...finalBefore
      .filter(({ txid }) => !onChain.has(txid))
      .map(
        (job) =>
          `Job ${job.id} sent ${describePayout(job)}, but the chain’s history lacks ${job.txid}.`,
      ),
    ...(await auditTreasury(deps, [...onChain])),
  ];
}
