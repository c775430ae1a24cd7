import { ListLogsQuery, MAX_UPLOAD_BYTES, ReadLogQuery } from '@bananas/domain/wire/logs';
import type { Handler } from '../deps';
import { parseInput, requireMethod } from '../http/read-body';
import { requireDeveloper } from '../supabase/require-developer';
import { listLogs, readLog } from '../logs/log-files';
import { uploadLogs } from '../logs/upload-logs';

const logs: Handler = async (request, deps) => {
  requireMethod(request, 'GET', 'POST');
  if (request.method === 'POST') return uploadLogs(request, deps);

  await requireDeveloper(request, deps);
  const query = Object.fromEntries(new URL(request.url).searchParams);
  return 'path' in query
    ? readLog(deps, parseInput(ReadLogQuery, query).path)
    : listLogs(deps, parseInput(ListLogsQuery, query).list);
};
logs.maxBodyBytes = MAX_UPLOAD_BYTES;

export default logs;
