import type { Deps } from '../deps/deps';

const DAYS_A_PAGE = 30;

export interface DayOfPlay {
  /** Such as `2027-01-31`, in UTC. */
  day: string;
  /** By name: `active`, `credited`, `withdrawn` or `<feature>/<kind>`. One with nothing is left out. */
  measures: Map<string, { count: number; amount: bigint }>;
}

const today = ({ clock }: Deps): string => new Date(clock.game()).toISOString().slice(0, 10);

/** Keeps what waits to be counted short. An order can be served days after it was paid. */
export async function countPlay(deps: Deps): Promise<void> {
  await deps.db.query('select game.count_play()');
  await deps.db.query('delete from game.active_accounts where day < $1::date - 3', [today(deps)]);
}

/** Newest first, from today back to the game's first day, with none left out. `before` is the `next` of the page before. */
export async function readDays(
  deps: Deps,
  before?: string,
): Promise<{ days: DayOfPlay[]; next: string | null }> {
  const { db } = deps;
  await db.query('select game.count_play()');
  const calendar = await db.query<{ day: string }>(
    `select to_char(newest - back, 'YYYY-MM-DD') as day
     from least($1::date, $2::date - 1) as newest,
       coalesce((select min(day) from game.daily_play), newest) as first,
       generate_series(0, least(newest - first, ${DAYS_A_PAGE})) as back`,
    [today(deps), before ?? null],
  );
  const page = calendar.slice(0, DAYS_A_PAGE).map(({ day }) => day);
  const rows = await db.query<{ day: string; measure: string; count: number; amount: bigint }>(
    `select to_char(day, 'YYYY-MM-DD') as day, measure, count, amount from game.daily_play
     where day between $1::date and $2::date`,
    [page.at(-1) ?? null, page[0] ?? null],
  );
  const days = page.map((day) => ({
    day,
    measures: new Map(rows.filter((row) => row.day === day).map((row) => [row.measure, row])),
  }));
  return { days, next: calendar.length > DAYS_A_PAGE ? (page.at(-1) ?? null) : null };
}
