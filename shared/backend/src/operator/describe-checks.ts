import type { ChecksAnswer } from '@bananas/domain/wire/operator';
import { queryOne } from '../database/database';
import type { Deps } from '../deps/deps';
import { readHealth } from '../health/read-health';

export async function describeChecks(deps: Deps): Promise<ChecksAnswer> {
  const { checks, secondsAgo } = await readHealth(deps.db, deps);
  const webhook = await queryOne<NonNullable<ChecksAnswer['webhook']>>(
    deps.db,
    'select count(*) as waiting, max(error) as error from game.alerts',
  );
  return {
    checks,
    seconds_ago: secondsAgo,
    webhook: deps.settings.ALERT_WEBHOOK_URL ? webhook : null,
  };
}
