import { queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';

/** The address as the hosting proxy saw it. A caller can prepend to `x-forwarded-for`, not append. */
export function callerAddress({ headers }: Request): string {
  const address =
    headers.get('cf-connecting-ip') ?? headers.get('x-forwarded-for')?.split(',').at(-1);
  return address?.trim().slice(0, 64) || 'unknown';
}

/** Counts in the database, because hosted functions share no memory. */
export async function spendAllowance(
  { db, clock }: Deps,
  key: string,
  perMinute: number,
  cost = 1,
): Promise<void> {
  const { used } = await queryOne<{ used: number }>(
    db,
    `insert into game.rate_limits as counted (key, minute, used) values ($1, $2, $3)
     on conflict (key) do update
     set minute = $2, used = $3 + case when counted.minute = $2 then counted.used else 0 end
     returning used`,
    [key, Math.floor(clock.real() / 60_000), cost],
  );
  if (used > perMinute) {
    throw new Refusal(429, 'rate_limited', 'Too many requests. Please try again in a minute.');
  }
}
