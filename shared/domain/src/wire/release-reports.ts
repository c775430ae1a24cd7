import * as v from 'valibot';
import { defineCall } from './call';

export const MAX_REPORTS_PER_CALL = 20;
export const MAX_REPORT_BYTES = 16 * 1024;
export const MAX_ERROR_LENGTH = 200;

const Name = v.pipe(v.string('must be text'), v.maxLength(64, 'must be at most 64 characters'));

/** How one release fared in one page. A release that `crashed` had `loaded` before. */
export const ReleaseReport = v.object({
  remote: Name,
  release: Name,
  outcome: v.picklist(['loaded', 'failed', 'crashed'], 'must be loaded, failed or crashed'),
  ms: v.optional(v.pipe(v.number('must be a number'), v.minValue(0, 'must not be negative')), 0),
  error: v.optional(v.string('must be text'), ''),
});
export type ReleaseReport = v.InferOutput<typeof ReleaseReport>;

export const ReleaseReportsRequest = v.object({
  reports: v.pipe(
    v.array(v.unknown(), 'must be a list of reports'),
    v.maxLength(MAX_REPORTS_PER_CALL, `must hold at most ${MAX_REPORTS_PER_CALL} reports`),
    v.array(ReleaseReport),
  ),
});
export const ReleaseReportsAnswer = v.object({ counted: v.number() });

/** What all browsers have reported of one release in the last 24 hours. */
export const ReleaseHealth = v.object({
  remote: v.string(),
  release: v.string(),
  version: v.string(),
  role: v.picklist(['live', 'candidate', 'fallback']),
  /** The percentage of browsers that try it first. */
  share: v.number(),
  attempts: v.number(),
  failures: v.number(),
  median_ms: v.nullable(v.number()),
  commonest_error: v.nullable(v.string()),
  /** Whether it fails for many of its visitors now. */
  failing: v.boolean(),
});
export type ReleaseHealth = v.InferOutput<typeof ReleaseHealth>;

export const RELEASE_REPORTS_CALL = defineCall({
  name: 'release-reports',
  payload: ReleaseReportsRequest,
  answer: ReleaseReportsAnswer,
});
