import type { Queryable } from '../database/database';
import { type FeatureCode, hasStepsOrChecks } from './server-code';

/**
 * Tells the platform of a feature, whose code it never sees: each of the feature's functions does so
 * when it starts. What a release has taken out is forgotten, so that its last failure does not stay.
 */
export async function registerFeature(
  db: Queryable,
  name: string,
  code: FeatureCode,
): Promise<void> {
  const handlers = Object.values(code.functions ?? {}).flat();
  const settings = Object.values(code.settings ?? {}).flatMap(({ entries }) =>
    Object.keys(entries),
  );
  await db.query(
    `with gone as (delete from game.worker_steps where feature = $1 and not $2)
     insert into game.features as known (name, has_worker, has_actions, settings) values ($1, $2, $3, $4)
     on conflict (name) do update
       set has_worker = $2, has_actions = known.has_actions or $3, settings = $4
       where (known.has_worker, known.has_actions, known.settings) <> ($2, known.has_actions or $3, $4)`,
    [
      name,
      code.hasWorker ?? hasStepsOrChecks(code),
      handlers.some(({ call }) => !call || call.auth === 'wallet'),
      settings,
    ],
  );
}
