import { MAX_REPORT_BYTES, RELEASE_REPORTS_CALL } from '@bananas/domain/wire/release-reports';
import { handleCall } from '../http/handle-call';
import { spendAllowance } from '../limits/rate-limit';
import { countReports } from '../releases/count-reports';

const CALLERS_SHARE = 0.05;

export default handleCall(
  RELEASE_REPORTS_CALL,
  async ({ reports }, deps) => {
    const limit = deps.settings.RELEASE_REPORTS_PER_MINUTE;
    await spendAllowance(deps, `release-reports:${deps.caller}`, Math.ceil(limit * CALLERS_SHARE));
    await spendAllowance(deps, 'release-reports', limit);
    return { counted: await countReports(deps, reports) };
  },
  { maxBodyBytes: MAX_REPORT_BYTES },
);
