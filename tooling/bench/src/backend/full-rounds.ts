import { queryOne } from '@bananas/backend/database/database';
import { postTransfers, TREASURY } from '@bananas/backend/ledger/ledger';
import { driveJob } from '@bananas/backend/outbox/drive-job';
import { addWithdrawal } from '@bananas/backend/outbox/jobs';
import { bananas } from '@bananas/domain/money/amount';
import * as v from 'valibot';
import type { BenchGame } from './bench-game';
import type { Cost, Hosted } from './under-deno';

const ACCOUNT = 'withdrawer';
const BLOCKS = 90;
const SIGNINGS = 60;
const MOST_ROUNDS = 40;

const RoundAnswer = v.object({ errors: v.record(v.string(), v.null()) });

function queueWithdrawal({ backend: { deps } }: BenchGame): Promise<string> {
  const amount = bananas(1);
  return deps.db.transaction(async (tx) => {
    await postTransfers(tx, deps, [
      { from: TREASURY, to: ACCOUNT, amount, kind: 'import', title: 'Opening balance' },
    ]);
    return addWithdrawal(tx, deps, { account: ACCOUNT, amount });
  });
}

/** Queues withdrawals to sign, and one that was sent and must be searched for, block by block. */
async function pileUp(game: BenchGame): Promise<void> {
  const { deps } = game.backend;
  const sent = await queueWithdrawal(game);
  await driveJob(deps, sent);
  await deps.db.query(
    `update game.broadcasts set searched_block = block - ${BLOCKS}, block = null where job_id = $1`,
    [sent],
  );
  await deps.db.query('delete from game.blocks');
  for (let count = 0; count < SIGNINGS; count++) await queueWithdrawal(game);
}

/** What each round cost, from a pile of work until it is all done. */
export async function costOfFullRounds(game: BenchGame, hosted: Hosted): Promise<Cost[]> {
  const { sandbox, backend } = game;
  if (!sandbox.world.chain.accounts.get(ACCOUNT)) sandbox.world.createAccount({ name: ACCOUNT });
  await pileUp(game);
  const headers = { authorization: `Bearer ${backend.deps.settings.WORKER_SECRET}` };
  const costs: Cost[] = [];
  while (costs.length < MOST_ROUNDS) {
    const cost = await hosted.costOf('worker', async (handle) => {
      const url = 'http://127.0.0.1/functions/v1/worker';
      v.parse(
        RoundAnswer,
        await (await handle(new Request(url, { method: 'POST', headers }))).json(),
      );
    });
    costs.push(cost);
    const { pending } = await queryOne<{ pending: number }>(
      backend.deps.db,
      `select count(*) as pending from game.jobs where state = 'pending'`,
    );
    if (pending === 0) return costs;
  }
  throw new Error('The rounds did not finish their work.');
}
