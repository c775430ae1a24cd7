import { formatAmount } from '@bananas/domain/money/amount';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { Feature } from '@bananas/domain/wire/operator';
import type * as v from 'valibot';
import type { Queryable } from '../database/database';
import { type Deps, PLATFORM } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { logAction } from './log';
import { writeInOrder } from './write-in-order';

interface Budget {
  amount: bigint;
  setting: string | null;
}

interface Row extends Pick<Feature, 'name' | 'paused' | 'budget_setting'> {
  budget: bigint;
  credited: bigint;
  settings: string[];
}

/** Every feature whose server code has run, by name. */
export async function listFeatures({
  db,
  settings: { env },
}: Deps): Promise<v.InferInput<typeof Feature>[]> {
  const rows = await db.query<Row>(
    `select name, case when has_actions then paused end as paused, settings,
       coalesce(amount, 0) as budget, coalesce(credited, 0) as credited, setting as budget_setting
     from game.features left join game.budgets on feature = name where name <> $1 order by name`,
    [PLATFORM],
  );
  return rows.map(({ budget, credited, settings, ...feature }) => ({
    ...feature,
    ...amountFields('budget', budget),
    ...amountFields('credited', credited),
    settings: settings.map((name) => ({ name, is_set: Boolean(env[name]?.trim()) })),
  }));
}

/** Sets all that a feature may ever credit, what it has credited so far included. */
export function setBudget(
  deps: Deps,
  feature: string,
  amount: bigint,
  basedOn?: number,
): Promise<void> {
  const read = async (tx: Queryable): Promise<Budget> => {
    const sql = 'select amount, setting from game.budgets where feature = $1';
    return (await tx.query<Budget>(sql, [feature]))[0] ?? { amount: 0n, setting: null };
  };
  return writeInOrder(deps.db, {
    subjects: [`budget of ${feature}`],
    basedOn,
    isDone: async (tx) => (await read(tx)).amount === amount,
    async run(tx) {
      const { amount: before, setting } = await read(tx);
      if (setting) {
        const message = `The budget of ${feature} is the setting ${setting}.`;
        throw new Refusal(409, 'budget_is_setting', message);
      }
      if (before === amount) return;
      await tx.query(
        `insert into game.budgets (feature, amount) values ($1, $2)
         on conflict (feature) do update set amount = $2`,
        [feature, String(amount)],
      );
      const text = `Changed the budget of ${feature} from ${formatAmount(before)} to ${formatAmount(amount)} BANANAS.`;
      await logAction(tx, deps, { kind: 'budget', text });
    },
  });
}
