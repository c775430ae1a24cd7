import { DAY_SECONDS } from '@bananas/domain/time';
import { Hono } from 'hono';
import type { Trace } from '../chain/actions';
import { chainTime } from '../chain/blocks';
import type { Chain, Transaction } from '../chain/chain';
import { actionData } from '../chain/contracts';
import type { Faults } from '../chain/faults';
import { healthReply, type Indexed, indexedBlocks } from './indexed-blocks';

const MAX_LIMIT = 1000;
const MAX_SKIP = 10_000;
const ASCENDING_WINDOW_DAYS = 90;

function actionJson({ blocks }: Chain, { id, block }: Transaction, trace: Trace): object {
  const timestamp = chainTime(blocks.timeOf(block));
  return {
    '@timestamp': timestamp,
    timestamp,
    block_num: block,
    block_id: blocks.idOf(block),
    trx_id: id,
    act: { ...trace.action, data: actionData(trace.action) },
    notified: trace.receivers,
    global_sequence: trace.sequence,
    creator_action_ordinal: trace.creator,
    producer: 'eosio',
  };
}

function isWanted({ action, receivers }: Trace, account?: string, filter = '*:*'): boolean {
  const isInvolved =
    !account ||
    receivers.includes(account) ||
    action.authorization.some(({ actor }) => actor === account);
  if (!isInvolved) return false;
  const fitting = [
    '*:*',
    `${action.account}:*`,
    `*:${action.name}`,
    `${action.account}:${action.name}`,
  ];
  return filter.split(',').some((pattern) => fitting.includes(pattern));
}

function* tracesOf(
  transactions: Transaction[],
  isAscending: boolean,
): Generator<{ transaction: Transaction; trace: Trace }> {
  for (const transaction of isAscending ? transactions : transactions.toReversed()) {
    const { traces } = transaction;
    for (const trace of isAscending ? traces : traces.toReversed()) yield { transaction, trace };
  }
}

function parseTime(text: string | undefined, otherwise: number): number {
  return text ? Date.parse(text.endsWith('Z') ? text : `${text}Z`) : otherwise;
}

function refusal(status: number, error: string, message: string): Response {
  return Response.json({ statusCode: status, error, message }, { status });
}

/**
 * One Hyperion host. It knows a transaction once it has indexed its block. The first host is an older
 * release, which says how far that is only in `/v2/health`; the others say it in every reply.
 */
export function createHistoryApi(chain: Chain, faults: Faults, isFirstHost: boolean): Hono {
  const { blocks } = chain;
  const indexed = (): Indexed => indexedBlocks(chain, faults, isFirstHost);
  function reply(body: object): Response {
    const { last } = indexed();
    const progress = {
      last_indexed_block: last,
      last_indexed_block_time: chainTime(blocks.timeOf(last)),
    };
    return Response.json(isFirstHost ? body : { ...body, ...progress });
  }

  return new Hono()
    .on('ALL', ['/v2/*', '/v1/trace_api/*'], async (c, next) =>
      faults.isOn('history_down') ? c.text('503 Service Unavailable', 503) : next(),
    )
    .get('/v2/health', () => reply(healthReply(chain, indexed())))
    .post('/v1/trace_api/get_block', async (c) => {
      const { block_num: number } = await c.req.json<{ block_num: number }>();
      if (!indexed().has(number)) return refusal(500, 'Internal Server Error', 'block not found!');
      return reply({
        id: blocks.idOf(number),
        number,
        previous_id: blocks.idOf(number - 1),
        status: number < chain.finalAt(chain.view().head) ? 'irreversible' : 'pending',
        timestamp: chainTime(blocks.timeOf(number)),
        producer: 'eosio',
        transactions: chain.transactions
          .slice(chain.firstIndexFrom(number), chain.firstIndexFrom(number + 1))
          .map(({ id }) => ({ id })),
      });
    })
    .get('/v2/history/get_transaction', (c) => {
      if (faults.isOn('history_404')) return refusal(404, 'Not Found', 'transaction not found');
      const { has } = indexed();
      const id = c.req.query('id')?.toLowerCase() ?? '';
      const found = chain.byId.get(id);
      const asked = { trx_id: id, lib: chain.finalAt(chain.view().head) };
      if (!found || !has(found.block)) return reply({ ...asked, executed: false });
      const actions = found.traces.map((trace) => actionJson(chain, found, trace));
      return reply({ ...asked, executed: true, actions });
    })
    .get('/v2/history/get_actions', (c) => {
      const { account, filter, sort, ...query } = c.req.query();
      const [skip, limit] = [Number(query.skip ?? 0), Number(query.limit ?? 10)];
      const [after, before] = [parseTime(query.after, 0), parseTime(query.before, Infinity)];
      if (!(skip >= 0 && skip <= MAX_SKIP && limit >= 1 && limit <= MAX_LIMIT)) {
        const message = `limit must be 1 to ${MAX_LIMIT}, and skip 0 to ${MAX_SKIP}`;
        return refusal(400, 'Bad Request', message);
      }
      if (Number.isNaN(after + before)) return refusal(400, 'Bad Request', 'invalid date');

      const { head } = chain.view();
      const isAscending = sort === 'asc' || sort === '1';
      // As Hyperion 3.3.10 and 4.0.3 to 4.0.7 do, which take no other range as a bound.
      const isBounded = query.after
        ? after >= blocks.timeOf(head) - ASCENDING_WINDOW_DAYS * DAY_SECONDS * 1000
        : query.before;
      if (isAscending && !isBounded) {
        const message = `sort=asc needs "before", or "after" within ${ASCENDING_WINDOW_DAYS} days`;
        return refusal(400, 'Bad Request', message);
      }

      const [lowest = 0, highest = Infinity] = query.global_sequence?.split('-').map(Number) ?? [];
      const first = Math.max(
        chain.firstIndexFrom(blocks.numberAt(after - 1) + 1),
        lowest &&
          chain.transactions.findLastIndex(({ traces }) => (traces[0]?.sequence ?? 0) <= lowest),
      );
      const end = chain.firstIndexFrom(Math.min(head, blocks.numberAt(before)) + 1);
      const { has } = indexed();
      const found = [];
      for (const each of tracesOf(chain.transactions.slice(first, end), isAscending)) {
        const { sequence } = each.trace;
        if (!has(each.transaction.block)) continue;
        if (sequence < lowest || sequence > highest || !isWanted(each.trace, account, filter))
          continue;
        if (found.push(each) === skip + limit) break;
      }
      return reply({
        lib: chain.finalAt(head),
        total: { value: found.length, relation: found.length < skip + limit ? 'eq' : 'gte' },
        actions: found
          .slice(skip)
          .map(({ transaction, trace }) => actionJson(chain, transaction, trace)),
      });
    });
}
