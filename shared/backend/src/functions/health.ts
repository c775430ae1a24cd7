import { HEALTH_CALL } from '@bananas/domain/wire/health';
import { sendAlerts } from '../alerts/send-alerts';
import { readHealth } from '../health/read-health';
import { handleCall } from '../http/handle-call';

/** For an uptime monitor. */
export default handleCall(
  HEALTH_CALL,
  async (_, deps) => {
    const found = await readHealth(deps.db, deps);
    // The worker sends every other alert, but cannot send this one.
    if (found.isWorkerSilent) await sendAlerts(deps);
    const checks = found.checks
      .filter(({ is_advice }) => !is_advice)
      .map(({ name, ok }) => ({ name, ok: ok === true }));
    return { ok: checks.every((check) => check.ok), checks };
  },
  { status: ({ ok }) => (ok ? 200 : 503) },
);
