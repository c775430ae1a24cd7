import {
  MAX_REPORT_BYTES,
  ReleaseReportsAnswer,
  ReleaseReportsRequest,
} from '@bananas/domain/wire/release-reports';
import type { Handler } from '../deps';
import { answer } from '../http/answer';
import { callerAddress, spendAllowance } from '../http/rate-limit';
import { readBody } from '../http/read-body';
import { countReports } from '../releases/count-reports';

const CALLERS_SHARE = 0.05;

const releaseReports: Handler = async (request, deps) => {
  const { reports } = await readBody(request, ReleaseReportsRequest);
  const limit = deps.settings.RELEASE_REPORTS_PER_MINUTE;
  const caller = `release-reports:${callerAddress(request)}`;
  await spendAllowance(deps, caller, Math.ceil(limit * CALLERS_SHARE));
  await spendAllowance(deps, 'release-reports', limit);
  return answer(ReleaseReportsAnswer, { counted: await countReports(deps, reports) });
};
releaseReports.maxBodyBytes = MAX_REPORT_BYTES;

export default releaseReports;
