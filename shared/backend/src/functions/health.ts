import { PublicHealth } from '@bananas/domain/wire/health';
import { sendAlerts } from '../alerts/send-alerts';
import type { Handler } from '../deps';
import { readHealth } from '../health/read-health';
import { answer } from '../http/answer';
import { requireMethod } from '../http/read-body';

/** For an uptime monitor, many of which ask with HEAD. */
const health: Handler = async (request, deps) => {
  requireMethod(request, 'GET', 'HEAD');
  const found = await readHealth(deps.db, deps);
  // The worker sends every other alert, but cannot send this one.
  if (found.isWorkerSilent) await sendAlerts(deps);

  const checks = found.checks
    .filter(({ is_advice }) => !is_advice)
    .map(({ name, ok }) => ({ name, ok: ok === true }));
  const ok = checks.every((check) => check.ok);
  return answer(PublicHealth, { ok, checks }, ok ? 200 : 503);
};

export default health;
