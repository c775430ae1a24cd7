import { scrubSecrets } from '@bananas/domain/text/scrub-secrets';
import { type LogEntry, UploadLogsAnswer, UploadLogsRequest } from '@bananas/domain/wire/logs';
import type { Deps } from '../deps';
import { answer } from '../http/answer';
import { callerAddress, spendAllowance } from '../http/rate-limit';
import { readBody } from '../http/read-body';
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

export async function uploadLogs(request: Request, deps: Deps): Promise<Response> {
  const { logs } = await readBody(request, UploadLogsRequest);
  if (logs.length > 0) {
    const limit = deps.settings.LOG_UPLOADS_PER_MINUTE;
    await spendAllowance(deps, `logs:${callerAddress(request)}`, Math.ceil(limit * CALLERS_SHARE));
    await spendAllowance(deps, 'logs', limit);
    await schedulePruning(deps);
    await storeLog(deps, logs.map(scrub));
  }
  return answer(UploadLogsAnswer, { stored: logs.length });
}
