import type { Remote } from '@bananas/domain/remote-list';
import { performanceLog, type RemoteReport } from '@bananas/host';
import { readOverrides } from './overrides';

const CATEGORY = 'remote';

export function recordLoad(name: string, duration: number, failure?: string): void {
  const success = failure === undefined;
  performanceLog.record({ category: CATEGORY, action: name, duration, success, message: failure });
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
