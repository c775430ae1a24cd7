import { CodedError } from '@bananas/domain/errors';
import { formatDuration } from '@bananas/domain/text/format-time';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { pin, type Pinned } from '../fail-over';
import { ChainTime, Integer } from '../reply-values';
import { request } from '../request';

const BLOCK_MS = 500;
/** An indexer is a second or two behind, and Hyperion may cache its health for ten. */
const MAX_LAG_MS = 15_000;
/** Block 1 has no actions, so a full history begins here. */
const FIRST_BLOCK = 2;

/** The blocks that a history host says it has indexed. Its answers count only for those. */
export interface Coverage {
  host: Pinned;
  chainId: string;
  first: number;
  last: number;
  /** How many blocks it lacks between the two. It does not say which. */
  missing: number;
  /** The times of the two, in milliseconds. `from` is 0 for a full history, and else never too early. */
  from: number;
  until: number;
}

const NodeHealth = v.object({
  chain_id: v.string(),
  head_block_num: Integer,
  head_block_time: ChainTime,
});
const IndexHealth = v.object({
  first_indexed_block: v.optional(Integer),
  last_indexed_block: Integer,
  total_indexed_blocks: v.optional(Integer, 0),
  missing_blocks: v.optional(Integer, 0),
});
const HealthReply = v.pipe(
  v.object({
    health: v.array(
      v.object({ service: v.string(), status: v.string(), service_data: v.optional(v.unknown()) }),
    ),
  }),
  // With "Error", Elasticsearch lacks shards, and searches leave their actions out.
  v.transform(({ health }) =>
    Object.fromEntries(
      health
        .filter(({ status }) => status !== 'Error')
        .map((part) => [part.service, part.service_data]),
    ),
  ),
  v.object({ NodeosRPC: NodeHealth, Elasticsearch: IndexHealth }),
);

/** Newer releases add this to every reply. Behind one address, it may differ from the health's. */
export function fromCurrentIndexer({ now }: Connection): v.GenericSchema<unknown, object> {
  return v.pipe(
    v.object({ last_indexed_block_time: v.fallback(v.optional(ChainTime), undefined) }),
    v.check(
      ({ last_indexed_block_time: time }) => !now || !time || now() - time <= MAX_LAG_MS,
      'must come from an indexer that keeps up with the chain',
    ),
    v.transform(() => ({})),
  );
}

/** A host whose indexer has stopped still answers 200. Here it fails, with `history_behind`. */
export async function readCoverage(host: Pinned): Promise<Coverage> {
  const health = await request(host, { path: '/v2/health', answer: HealthReply });
  const { NodeosRPC: node, Elasticsearch: index } = health;
  const timeOf = (block: number): number =>
    node.head_block_time - (node.head_block_num - block) * BLOCK_MS;
  const last = index.last_indexed_block;
  const now = host.now?.() ?? node.head_block_time;
  const until = Math.min(timeOf(last), now);
  const lag = now - until;
  if (lag > MAX_LAG_MS) {
    const message = `History host ${host.hosts[0]} is ${formatDuration(lag / 1000)} behind`;
    throw new CodedError('history_behind', message);
  }
  const first = index.first_indexed_block ?? last - index.total_indexed_blocks;
  const from = first <= FIRST_BLOCK ? 0 : timeOf(first);
  const missing = Math.max(index.missing_blocks, 0);
  return { host, chainId: node.chain_id, first, last, missing, from, until };
}

export function uncovered(after: number): CodedError {
  const reach = after > 0 ? `back to ${new Date(after).toISOString()}` : 'a full history';
  return new CodedError('history_partial', `No history host that keeps up has ${reach}`);
}

export interface Survey {
  /** The hosts that keep up, those with the fewest gaps first. */
  current: Coverage[];
  /** Why the others failed. */
  failures: unknown[];
}

export async function surveyHistory(history: Connection, chainId?: string): Promise<Survey> {
  const asked = await Promise.allSettled(
    [...new Set(history.hosts)].map(async (url) => {
      const coverage = await readCoverage(pin(history, url));
      if (coverage.chainId === (chainId ?? coverage.chainId)) return coverage;
      throw new CodedError('bad_reply', `${url} serves another chain`);
    }),
  );
  return {
    current: asked
      .flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []))
      .toSorted((a, b) => a.missing - b.missing),
    failures: asked.flatMap((answer) => (answer.status === 'rejected' ? answer.reason : [])),
  };
}

/** The hosts that keep up and reach back to the time `after`, those with the fewest gaps first. */
export async function findCovering(history: Connection, after: number): Promise<Coverage[]> {
  const { current, failures } = await surveyHistory(history);
  const covering = current.filter(({ from }) => from <= after);
  if (covering.length > 0) return covering;
  throw failures[0] ?? uncovered(after);
}
