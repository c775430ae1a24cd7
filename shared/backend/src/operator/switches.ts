import { formatAmount } from '@bananas/domain/money/amount';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { type Controls, pauseSwitchOf } from '@bananas/domain/wire/operator';
import type * as v from 'valibot';
import { readControls } from '../controls/controls';
import { withdrawnToday } from '../controls/withdrawn-today';
import { type Queryable, queryOne } from '../database/database';
import { type Deps, PLATFORM } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { listFeatures } from './features';
import { logAction, type LoggedAction } from './log';
import { currentVersion, writeInOrder } from './write-in-order';

type View = v.InferInput<typeof Controls>;

/** What is left out stays as it is. */
interface Change {
  /** By name: `withdrawals_paused`, `mints_paused`, or a feature's. */
  switches: Readonly<Record<string, boolean>>;
  /** Null for none. */
  cap?: bigint | null | undefined;
  basedOn?: number | undefined;
}

const NO_CAP = { daily_withdrawal_cap: null, daily_withdrawal_cap_units: null };

function countSigned(db: Queryable): Promise<View['signed']> {
  return queryOne(
    db,
    `select count(*) filter (where kind <> 'mint') as withdrawals,
       count(*) filter (where kind = 'mint') as mints
     from game.broadcasts join game.jobs on jobs.id = job_id where broadcasts.state = 'live'`,
  );
}

export async function describeControls(deps: Deps): Promise<View> {
  const { db, clock } = deps;
  const version = await currentVersion(db);
  const { withdrawals_paused, mints_paused, daily_withdrawal_cap: cap } = await readControls(db);
  return {
    version,
    features: await listFeatures(deps),
    signed: await countSigned(db),
    withdrawals_paused,
    mints_paused,
    ...(cap === null ? NO_CAP : amountFields('daily_withdrawal_cap', cap)),
    ...amountFields('withdrawn', await withdrawnToday(db, clock)),
  };
}

function readFeatureSwitches(db: Queryable): Promise<{ name: string; paused: boolean }[]> {
  return db.query('select name, paused from game.features where name <> $1', [PLATFORM]);
}

/** Each control's value, by the name that a write gives it. */
async function readHeld(db: Queryable): Promise<Record<string, unknown>> {
  const features = (await readFeatureSwitches(db)).map(({ name, paused }) => [
    pauseSwitchOf(name),
    paused,
  ]);
  return { ...Object.fromEntries(features), ...(await readControls(db)) };
}

async function setControls(tx: Queryable, { switches, cap }: Change): Promise<void> {
  await tx.query(
    `update game.controls set withdrawals_paused = coalesce($1, withdrawals_paused),
       mints_paused = coalesce($2, mints_paused),
       daily_withdrawal_cap = case when $3 then $4::numeric else daily_withdrawal_cap end`,
    [
      switches.withdrawals_paused ?? null,
      switches.mints_paused ?? null,
      cap !== undefined,
      cap?.toString() ?? null,
    ],
  );
  for (const { name } of await readFeatureSwitches(tx)) {
    const paused = switches[pauseSwitchOf(name)];
    if (paused !== undefined)
      await tx.query('update game.features set paused = $2 where name = $1', [name, paused]);
  }
}

function describeChange(name: string, value: boolean | bigint | null): LoggedAction {
  if (typeof value === 'boolean') {
    const subject = name.replace(/_paused$/, '').replaceAll('_', '-');
    return { kind: 'switch', text: `${value ? 'Paused' : 'Resumed'} ${subject}.` };
  }
  const text =
    value === null
      ? 'Removed the daily withdrawal cap.'
      : `Set the daily withdrawal cap to ${formatAmount(value)} BANANAS.`;
  return { kind: 'cap', text };
}

export async function changeControls(deps: Deps, change: Change): Promise<void> {
  const { db } = deps;
  const { switches, cap, basedOn } = change;
  const known = await readHeld(db);
  const unknown = Object.keys(switches).find((name) => typeof known[name] !== 'boolean');
  if (unknown) throw new Refusal(400, 'bad_request', `${unknown} is not a switch.`);
  const asked = Object.entries<boolean | bigint | null>({
    ...switches,
    ...(cap !== undefined && { daily_withdrawal_cap: cap }),
  });
  await writeInOrder(db, {
    subjects: asked.map(([name]) => name),
    basedOn,
    async isDone(tx) {
      const held = await readHeld(tx);
      return asked.every(([name, value]) => held[name] === value);
    },
    async run(tx) {
      const held = await readHeld(tx);
      await setControls(tx, change);
      for (const [name, value] of asked) {
        if (held[name] !== value) await logAction(tx, deps, describeChange(name, value));
      }
    },
  });
}
