import * as v from 'valibot';
import { defineCall } from './call';

export const MAX_LOGS_PER_UPLOAD = 200;
/** A browser sends no beacon larger than this. */
export const MAX_UPLOAD_BYTES = 64 * 1024;

const Label = v.pipe(v.string('must be text'), v.nonEmpty('must not be empty'));

export const LogEntry = v.object({
  timestamp: v.union([v.number(), Label], 'must be a time'),
  category: Label,
  action: Label,
  duration: v.nullish(v.number('must be a number')),
  success: v.nullish(v.boolean('must be true or false')),
  message: v.nullish(v.string('must be text')),
});
export type LogEntry = v.InferOutput<typeof LogEntry>;

export const UploadLogsRequest = v.object({
  logs: v.pipe(
    v.array(v.unknown(), 'must be a list of entries'),
    v.maxLength(MAX_LOGS_PER_UPLOAD, `must hold at most ${MAX_LOGS_PER_UPLOAD} entries`),
    v.array(LogEntry),
  ),
});
export const UploadLogsAnswer = v.object({ stored: v.number() });

const LIST_RULE = 'must be a number from 1 to 100';
export const ListLogsQuery = v.object({
  list: v.pipe(v.string(), v.regex(/^([1-9]\d?|100)$/, LIST_RULE), v.toNumber()),
});
export const ReadLogQuery = v.object({
  path: v.pipe(v.string(), v.regex(/^[\w-]+\.json$/, 'must be a path from the list')),
});

/** Newest first. */
export const LogPathsAnswer = v.object({ paths: v.array(v.string()) });
export const LogFileAnswer = v.object({ logs: v.array(LogEntry) });

export const UPLOAD_LOGS_CALL = defineCall({
  name: 'logs',
  payload: UploadLogsRequest,
  answer: UploadLogsAnswer,
});

export const READ_LOGS_CALL = defineCall({
  name: 'logs',
  auth: 'developer',
  method: 'GET',
  payload: v.lazy((query) =>
    v.is(v.object({ path: v.string() }), query) ? ReadLogQuery : ListLogsQuery,
  ),
  answer: v.union([LogPathsAnswer, LogFileAnswer]),
});
