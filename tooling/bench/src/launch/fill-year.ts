import type { Database } from '@bananas/backend/database/database';

export interface YearSize {
  withdrawals: number;
  breeds: number;
}

/** Writes the rows that a year of finished play leaves, up to `now`. Nothing of it is on chain. */
export async function fillYear(db: Database, now: number, size: YearSize): Promise<void> {
  const events = (name: string, count: number): string => `
    create temporary table ${name} on commit drop as
    select md5('${name}' || n)::uuid as id, md5('${name} job' || n)::uuid as job_id,
      repeat(md5('${name} tx' || n), 2) as txid, 'old' || n % 5000 as account, n,
      to_timestamp(${now / 1000}) - interval '2 hours' - interval '365 days' * (${count} - n) / ${count} as at
    from generate_series(1, ${count}) as n;`;
  const packed = `jsonb_build_object('signatures', array[repeat(txid, 2)], 'packedTrx', repeat(txid, 4))`;

  await db.transaction((tx) =>
    tx.script(`
      ${events('withdrawals', size.withdrawals)}
      ${events('breeds', size.breeds)}
      ${events('burns', size.breeds / 5)}

      insert into game.orders (id, feature, account, kind, title, price, memo, prizes, seed, draw_distance,
        opened_block, opened_head_at, created_at, expires_at, state, payment_txid, payment_block, paid_at)
      select id, feature, account, kind, kind, 1, '', prizes::jsonb, txid, 24, 1, at, at, at, 'decided', txid, 1, at
      from (
        select *, 'breeding' as feature, 'breed' as kind, '[1]' as prizes from breeds
        union all select *, 'roulette', 'burn', '[]' from burns
      ) as orders order by at;

      insert into game.jobs (id, kind, account, amount, order_id, state, signings, created_at, due_at, finished_at)
      select job_id, kind, account, 1, order_id, 'done', 1, at, at, at from (
        select *, 'withdrawal' as kind, null::uuid as order_id from withdrawals
        union all select *, 'mint', id from breeds
      ) as jobs order by at;

      insert into game.broadcasts (txid, job_id, order_id, packed, expires_at, state, searched_block, block, accepted, due_at)
      select txid, job_id, order_id, ${packed}, at, 'final', 1, 1, true, at from (
        select txid, job_id, null::uuid as order_id, at from withdrawals
        union all select txid, null, id, at from breeds
        union all select reverse(txid), job_id, null, at from breeds
        union all select txid, null, id, at from burns
      ) as sent order by at;

      insert into game.ledger (from_account, to_account, amount, kind, title, feature, job_id, at)
      select source, target, 1, kind, kind, 'platform', job, at from withdrawals, lateral (values
        ('@treasury', account, 'claim', null), (account, '@outbox', 'withdrawal', job_id),
        ('@outbox', '@treasury', 'payout', job_id)
      ) as entries (source, target, kind, job);

      select game.note_play(at, account, measure, 1, 1e11) from breeds,
        unnest(array['breeding/breed', 'breeding/pass', 'roulette/burn', 'staking/stake', 'credited']) as measure;
      select game.count_play();

      insert into game.requests (account, request_id, fingerprint, result, created_at)
      select account, id::text, txid, '{}', at from (table withdrawals union all table breeds) as calls
      -- The worker has pruned the older ones.
      where at > to_timestamp(${now / 1000}) - interval '29 days' order by at;
    `),
  );
}
