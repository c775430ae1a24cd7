import type { ReleaseReport } from '@bananas/domain/wire/release-reports';
import { releaseIdOf } from '@bananas/domain/release-id';
import type { Remote } from '@bananas/site/remote-list';
import { performanceLog, type RemoteReport } from '@bananas/host';
import { readOverrides } from './loading/overrides';
import { reportRelease } from './report-release';

const CATEGORY = 'remote';

export function recordOutcome(
  remote: Remote,
  outcome: ReleaseReport['outcome'],
  duration: number,
  message?: string,
): void {
  const { name } = remote;
  const success = outcome === 'loaded';
  performanceLog.record({ category: CATEGORY, action: name, duration, success, message });
  const release = releaseIdOf(remote);
  if (!release || readOverrides()[name] || process.env.NODE_ENV === 'development') return;
  reportRelease({ remote: name, release, outcome, ms: Math.round(duration), error: message ?? '' });
}

/** Read from the log, because the page that asks has loaded none of the others. */
export function reportRemotes(remotes: readonly Remote[]): RemoteReport[] {
  const entries = performanceLog.read().filter(({ category }) => category === CATEGORY);
  const overrides = readOverrides();
  return remotes.map(({ name, version }) => {
    const own = entries.filter(({ action }) => action === name);
    return {
      name,
      version,
      loadMs: own.findLast(({ success }) => success)?.duration ?? null,
      failures: own
        .filter(({ success }) => !success)
        .map(({ timestamp, message = '' }) => ({ timestamp, message })),
      override: overrides[name] ?? null,
    };
  });
}
