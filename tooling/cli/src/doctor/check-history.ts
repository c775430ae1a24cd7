import type { Settings } from '@bananas/backend/deps/settings';
import { quorumOf } from '@bananas/backend/follower/readings';
import { pin } from '@bananas/clients/fail-over';
import { indexedActionPages } from '@bananas/clients/history/action-pages';
import { type Coverage, readCoverage } from '@bananas/clients/history/coverage';
import { getBlockRef } from '@bananas/clients/history/get-block-ref';
import { errorMessage } from '@bananas/domain/errors';
import { formatCount } from '@bananas/domain/text/format-count';
import { connect, REPLACE } from './check-hosts';
import { attempt, fail, type Finding, ok, warn } from './finding';

/** Well past finality. */
const OLD_BLOCKS = 1000;
const ADD_FULL_HOST = 'Put a host with the full history of this network first in HISTORY_HOSTS.';

/** Asks as the worker does, for recent payouts and for a final block. */
async function checkHost(coverage: Coverage, settings: Settings): Promise<Finding> {
  const { host, chainId, first, last, from, missing } = coverage;
  const subject = `History host ${host.hosts[0]}`;
  if (chainId !== settings.CHAIN_ID) {
    return fail(`${subject} serves the chain ${chainId}, not ${settings.CHAIN_ID}`, REPLACE);
  }
  const filter = `${settings.TOKEN_CONTRACT}:transfer`;
  const recent = { account: settings.TREASURY_ACCOUNT, filter, after: Date.now() - 60_000 };
  await indexedActionPages(host, recent).next();
  if (missing > 0) {
    const text = `${subject} lacks ${formatCount(missing)} blocks, so its "not found" never counts`;
    return warn(text, 'Add a host that has no gaps.');
  }
  try {
    await getBlockRef(host, Math.max(first, last - OLD_BLOCKS));
  } catch (error) {
    const text = `${subject} gives no block at /v1/trace_api/get_block: ${errorMessage(error)}`;
    return warn(text, 'Add a host that does: it settles what chain hosts have dropped.');
  }
  const reach = from > 0 ? `since ${new Date(from).toISOString().slice(0, 10)}` : 'in full';
  return ok(`${subject} keeps up, and has the history ${reach}`);
}

/** A host with only recent actions is a second voice for those. One host must have them all. */
export async function checkHistoryHosts(settings: Settings): Promise<Finding[]> {
  const answered: Coverage[] = [];
  const remedy = `It must be a Hyperion v2 service that keeps up. ${REPLACE}`;
  const ofHosts = await Promise.all(
    [...new Set(settings.HISTORY_HOSTS)].map((url) =>
      attempt(`History host ${url}`, remedy, async () => {
        const coverage = await readCoverage(pin({ ...connect(url), now: Date.now }, url));
        answered.push(coverage);
        return checkHost(coverage, settings);
      }),
    ),
  );
  const findings = ofHosts.flat();
  if (answered.length > 0 && answered.every(({ from }) => from > 0)) {
    findings.push(
      fail('No history host has the full history, which the audit needs', ADD_FULL_HOST),
    );
  }
  if (quorumOf(settings) < 2) {
    const text = 'CHAIN_HOSTS and HISTORY_HOSTS name one host, so its word alone moves money';
    findings.push(warn(text, 'Add a host that someone else runs.'));
  }
  return findings;
}
