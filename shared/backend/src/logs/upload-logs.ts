import { scrubSecrets } from '@bananas/domain/text/scrub-secrets';
import type { LogEntry } from '@bananas/domain/wire/logs';
import type { Deps } from '../deps/deps';
import { spendAllowance } from '../limits/rate-limit';
import { storeLog } from './log-files';
import { schedulePruning } from './prune-logs';

const CALLERS_SHARE = 0.1;

function scrub({ timestamp, category, action, message, ...figures }: LogEntry): LogEntry {
  return {
    timestamp: typeof timestamp === 'string' ? scrubSecrets(timestamp) : timestamp,
    category: scrubSecrets(category),
    action: scrubSecrets(action),
    ...figures,
    message: message && scrubSecrets(message),
  };
}

export async function uploadLogs(
  deps: Deps,
  logs: readonly LogEntry[],
): Promise<{ stored: number }> {
  if (logs.length > 0) {
    const limit = deps.settings.LOG_UPLOADS_PER_MINUTE;
    await spendAllowance(deps, `logs:${deps.caller}`, Math.ceil(limit * CALLERS_SHARE));
    await spendAllowance(deps, 'logs', limit);
    await schedulePruning(deps);
    await storeLog(deps, logs.map(scrub));
  }
  return { stored: logs.length };
}
