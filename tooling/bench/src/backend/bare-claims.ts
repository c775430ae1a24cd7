import type { Database } from '@bananas/backend/database/database';

/**
 * Every row that a claim writes, with no token, reading, check or arithmetic around it.
 * Each statement takes the caller's name, the stake's id and a request's id.
 */
const WRITES = [
  `insert into game.rate_limits as counted values ('calls:account:' || $1, 0, 1)
   on conflict (key) do update set used = counted.used + 1`,
  `insert into game.requests (account, request_id, fingerprint, result, receipt, created_at)
   values ($1, $3, '', '{}', '{}', now())`,
  'update game.stakes set paid = paid + 1, reserved = reserved - 1 where id = $2',
  `insert into game.pool_claims as kept values ($1, 0, 1, 0, 0, 0, 0, 0)
   on conflict (account) do update set paid = kept.paid + 1`,
  `insert into game.ledger (from_account, to_account, amount, kind, at)
   values ('@treasury', $1, 1, 'claim', now())`,
];

/** Postgres refuses a parameter that a statement does not use. */
const ONE_BY_ONE = WRITES.map((write) => {
  const used = [1, 2, 3].filter((number) => write.includes(`$${number}`));
  return { used, text: write.replace(/\$(\d)/g, (_, number) => `$${used.indexOf(+number) + 1}`) };
});

const AT_ONCE = `with ${WRITES.map((write, place) => `w${place} as (${write})`).join(', ')} select`;

export function writeOneByOne(db: Database, owner: string, stakeId: string): Promise<void> {
  const params = [owner, stakeId, crypto.randomUUID()];
  return db.transaction(async (tx) => {
    for (const { text, used } of ONE_BY_ONE) {
      await tx.query(
        text,
        used.map((number) => params[number - 1]),
      );
    }
  });
}

export function writeAtOnce(db: Database, owner: string, stakeId: string): Promise<unknown> {
  return db.query(AT_ONCE, [owner, stakeId, crypto.randomUUID()]);
}
