import { scrubSecrets } from '@bananas/domain/text/scrub-secrets';
import {
  MAX_ERROR_LENGTH,
  MAX_REPORTS_PER_CALL,
  type ReleaseReport,
} from '@bananas/domain/wire/release-reports';
import { functionUrl } from '../backend/transports';

/** Long enough for a page's remotes to share one call. */
const WAIT_MS = 2000;

const reported = new Set<string>();
const waiting: ReleaseReport[] = [];

function send(): void {
  while (waiting.length > 0) {
    const reports = waiting.splice(0, MAX_REPORTS_PER_CALL);
    navigator.sendBeacon(functionUrl('release-reports'), JSON.stringify({ reports }));
  }
}

function sendIfHidden(): void {
  if (document.hidden) send();
}

/** Tells the backend, with nothing about the visitor. A page reports each outcome only once. */
export function reportRelease(report: ReleaseReport): void {
  const key = `${report.release} ${report.outcome}`;
  if (reported.has(key)) return;
  reported.add(key);
  const error = scrubSecrets(report.error).slice(0, MAX_ERROR_LENGTH);
  if (waiting.push({ ...report, error }) > 1) return;
  setTimeout(send, WAIT_MS);
  window.addEventListener('pagehide', send);
  document.addEventListener('visibilitychange', sendIfHidden);
}
