import { setTimeout as sleep } from 'node:timers/promises';
import { WORKER_REMEDY } from '@bananas/backend/health/read-health';
import { request } from '@bananas/clients/request';
import { PublicHealth, WORKER_CHECK } from '@bananas/domain/wire/health';
import type { SiteConfig } from '@bananas/site/site-config';
import { connect } from './check-hosts';
import { attempt, fail, ok, type Finding } from './finding';

/** Straight after a deploy, the worker's first round may still be to come. */
const FIRST_ROUND_WAIT_MS = 30_000;
const POLL_MS = 1000;
const SEE_PANEL = 'The dev panel at /dev has the details. The worker checks again within a minute.';

async function readHealth({ backend }: SiteConfig, waitMs: number): Promise<PublicHealth> {
  const call = { path: '/functions/v1/health', answer: PublicHealth, errorAnswer: PublicHealth };
  const deadline = Date.now() + waitMs;
  for (;;) {
    const health = await request(connect(backend.url), call);
    const hasChecked = health.checks.some(({ name }) => name !== WORKER_CHECK);
    if (hasChecked || Date.now() >= deadline) return health;
    await sleep(POLL_MS);
  }
}

/** `health` gives only names, so the remedy comes from this version's copy of the check. */
async function describeFailure(name: string): Promise<Finding> {
  if (name === WORKER_CHECK) return fail('The worker is silent', WORKER_REMEDY);
  const { loadServerCode } = await import('@bananas/sandbox/server/load-server-code');
  const { PLATFORM_CHECKS } = await import('@bananas/backend/checks/platform-checks');
  const check =
    Object.values(await loadServerCode())
      .map(({ checks }) => checks?.[name.replaceAll('_', '-')])
      .find(Boolean) ?? PLATFORM_CHECKS[name];
  const remedy = check ? `${check.remedy} ${SEE_PANEL}` : SEE_PANEL;
  return fail(`The backend's health check "${name}" is not passing`, remedy);
}

/** Needs no secret: it asks what an uptime monitor would. */
export function checkHealth(config: SiteConfig, waitMs = FIRST_ROUND_WAIT_MS): Promise<Finding[]> {
  const deploy = 'Push the migrations and deploy the functions, with "health" among them.';
  return attempt("The backend's health", deploy, async () => {
    const { checks } = await readHealth(config, waitMs);
    const failing = checks.filter((check) => !check.ok);
    if (failing.length > 0) return Promise.all(failing.map(({ name }) => describeFailure(name)));
    return ok(`The worker runs, and all ${checks.length} health checks pass`);
  });
}
