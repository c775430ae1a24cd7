import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Handler } from '../deps';
import { requireMethod } from '../http/read-body';
import { Refusal } from '../http/refusal';
import { runRound } from '../worker/run-worker';

/** Secrets are compared by digest, so that the time taken tells nothing about them. */
function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

const worker: Handler = async (request, deps) => {
  requireMethod(request, 'POST');
  const offered = request.headers.get('authorization') ?? '';
  if (digest(offered) !== digest(`Bearer ${deps.settings.WORKER_SECRET}`)) {
    throw new Refusal(401, 'worker_secret', 'The bearer token is not the worker’s secret.');
  }
  const { errors, isAnotherDue } = await runRound(deps);
  // A new request has CPU of its own. The database makes it, as it does the schedule's.
  if (isAnotherDue) {
    await deps.db.query(`select game.call_worker() where to_regnamespace('net') is not null`);
  }
  return Response.json({ errors });
};
worker.isTrusted = true;

export default worker;
