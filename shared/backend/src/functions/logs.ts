import { MAX_UPLOAD_BYTES, READ_LOGS_CALL, UPLOAD_LOGS_CALL } from '@bananas/domain/wire/logs';
import { handleCall } from '../http/handle-call';
import { listNewestLogs, readLog } from '../logs/log-files';
import { uploadLogs } from '../logs/upload-logs';

export default [
  handleCall(READ_LOGS_CALL, async (query, deps) =>
    'path' in query ? readLog(deps, query.path) : { paths: await listNewestLogs(deps, query.list) },
  ),
  handleCall(UPLOAD_LOGS_CALL, ({ logs }, deps) => uploadLogs(deps, logs), {
    maxBodyBytes: MAX_UPLOAD_BYTES,
  }),
];
