import { amountFields } from '@bananas/domain/wire/amount-twins';
import type { Feature } from '@bananas/domain/wire/operator';
import type * as v from 'valibot';
import { type Deps, PLATFORM } from '../deps/deps';
import { Refusal } from '../errors/refusal';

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
export async function setBudget({ db }: Deps, feature: string, amount: bigint): Promise<void> {
  const [budget] = await db.query<{ setting: string | null }>(
    `insert into game.budgets as known (feature, amount) values ($1, $2)
     on conflict (feature) do update set amount = case when known.setting is null then $2::numeric else 0 end
     returning setting`,
    [feature, String(amount)],
  );
  if (!budget?.setting) return;
  throw new Refusal(
    409,
    'budget_is_setting',
    `The budget of ${feature} is the setting ${budget.setting}.`,
  );
}
