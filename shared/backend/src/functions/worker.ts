import { defineCall } from '@bananas/domain/wire/call';
import * as v from 'valibot';
import { RoundAnswer } from '../features/feature-worker';
import { handleCall } from '../http/handle-call';
import { runRound } from '../worker/round';

const WORKER_CALL = defineCall({
  name: 'worker',
  auth: 'worker',
  payload: v.unknown(),
  answer: v.pick(RoundAnswer, ['errors']),
});

export default handleCall(WORKER_CALL, async (_, deps) => ({
  // A new request has CPU of its own. The database makes it, as it does the schedule's.
  errors: await runRound(deps, () =>
    deps.db.query(`select game.call_worker() where to_regnamespace('net') is not null`),
  ),
}));
