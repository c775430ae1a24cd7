import { toQuantity } from '@bananas/domain/money/amount';
import { describeIssue } from '@bananas/domain/text/describe-issue';
import { CHILD_TEMPLATES, PARENT_SCHEMA } from '@bananas/domain/nfts/templates';
import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import type { Faults } from '../chain/faults';
import { mint } from './game-actions';
import { push } from './push';
import { chainTime } from '../chain/blocks';
import type { Chain, Submission, View } from '../chain/chain';
import { checkBroadcast, Packed } from '../chain/check-broadcast';
import { contractOf } from '../chain/contracts';
import { NodeError } from '../chain/node-error';
import {
  acceptanceReply,
  type BlockLog,
  blockReply,
  infoReply,
  rawAbiReply,
  rawCodeAndAbiReply,
} from '../chain/node-replies';
import { checkResources, resourcesOf } from '../chain/resources';
import { CREATOR, TOKEN_CONTRACT, TREASURY } from '../chain/system-accounts';
import { balancesOf, TableQuery, tableRows, unknownAccount } from '../chain/table-rows';

const SHORT_PAGE_ROWS = 3;
const STALL_BLOCKS = 240;
const FEW_FINAL_BLOCKS = 4;
/** All of WAX takes its asset ids from one counter. */
const STRANGERS_MINT = mint({
  owner: CREATOR,
  schema: PARENT_SCHEMA,
  templateId: CHILD_TEMPLATES.common,
});

const AccountQuery = v.object({ account_name: v.string() });
const BlockQuery = v.object({ block_num_or_id: v.union([v.string(), v.number()]) });
const BalanceQuery = v.object({
  code: v.string(),
  account: v.string(),
  symbol: v.nullish(v.string()),
});
/** `send_transaction2` wraps what the older routes take bare. */
const Broadcast = v.union([
  Packed,
  v.pipe(
    v.object({ transaction: Packed }),
    v.transform(({ transaction }) => transaction),
  ),
]);

async function readBody<T>(c: Context, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const json: unknown = await c.req.json().catch(() => {
    throw new NodeError('invalid_http_request', 'Unable to parse valid input from POST body');
  });
  const parsed = v.safeParse(schema, json);
  if (parsed.success) return parsed.output;
  throw new NodeError('invalid_http_request', describeIssue(parsed.issues[0], 'The body'));
}

/** One host's `/v1/chain` routes. Some faults strike only the host that is tried first. */
export function createNodeApi(
  chain: Chain,
  faults: Faults,
  isFirstHost: boolean,
  keptBlocks = Infinity,
): Hono {
  function stuckAt(): View | undefined {
    if (!isFirstHost) return undefined;
    const stalled = faults.since('chain_host_stalled');
    // Only its head is set back: two minutes ago, a new sandbox had no accounts at all.
    if (stalled) return { ...stalled, head: stalled.head - STALL_BLOCKS };
    return faults.since('chain_host_behind');
  }
  const view = (): View => stuckAt() ?? chain.view();

  function blockLog(): BlockLog {
    const { head } = view();
    const oldest = faults.isOn('chain_forgets_blocks')
      ? chain.finalAt(head) - FEW_FINAL_BLOCKS + 1
      : head - keptBlocks;
    return { head, oldest: Math.max(oldest, 1) };
  }

  async function accountIn(c: Context): Promise<string> {
    const { account_name: name } = await readBody(c, AccountQuery);
    if (!chain.accounts.has(name)) throw unknownAccount(name);
    return name;
  }

  /** These say nothing of the transaction: another node may well take it. */
  function checkOwnLimits({ id, actions }: Submission): void {
    if (faults.isOn('chain_deadline') || (isFirstHost && faults.isOn('chain_host_deadline'))) {
      throw new NodeError('deadline_exception', 'deadline exceeded 30012us');
    }
    if (isFirstHost && faults.isOn('chain_host_failure_limit')) {
      const account = actions[0]?.authorization[0]?.actor;
      const detail = `transaction ${id} exceeded failure limit for account ${account}`;
      throw new NodeError('tx_cpu_usage_exceeded', detail);
    }
  }

  function broadcast(packed: v.InferOutput<typeof Packed>): Response {
    const submission = checkBroadcast(chain, packed);
    checkOwnLimits(submission);
    checkResources(chain, faults, submission.actions);
    if (faults.isOn('drop_broadcast') || stuckAt()) {
      return Response.json(acceptanceReply(chain, chain.tryOut(submission)));
    }
    const isMint = submission.actions.some(({ name }) => name === 'mintasset');
    const trialRun = isMint && faults.isOn('asset_id_race') ? chain.tryOut(submission) : undefined;
    if (trialRun) push(chain, { actions: [STRANGERS_MINT] });
    const transaction = chain.submit(submission);
    if (faults.isOn('fork')) chain.doom(transaction.block);
    return Response.json(acceptanceReply(chain, trialRun ?? transaction));
  }

  const sendRoutes = ['/push_transaction', '/send_transaction', '/send_transaction2'];
  return new Hono()
    .use(async (c, next) => {
      const isDown = faults.isOn('chain_down') || (isFirstHost && faults.isOn('chain_host_down'));
      return isDown ? c.text('503 Service Unavailable', 503) : next();
    })
    .on('POST', sendRoutes, async (c, next) => {
      await next();
      if (faults.isOn('lose_broadcast_reply')) {
        c.res = undefined;
        c.res = new Response('504 Gateway Time-out', { status: 504 });
      }
    })
    .on('POST', sendRoutes, async (c) => broadcast(await readBody(c, Broadcast)))
    .on(['GET', 'POST'], '/get_info', (c) => c.json(infoReply(chain, blockLog())))
    .post('/get_block', async (c) => {
      const { block_num_or_id } = await readBody(c, BlockQuery);
      const block = blockReply(chain, blockLog(), String(block_num_or_id));
      const isEmptied = isFirstHost && faults.isOn('chain_host_empty_blocks');
      return c.json(isEmptied ? { ...block, transactions: [] } : block);
    })
    .post('/get_abi', async (c) => {
      const name = await accountIn(c);
      return c.json({ account_name: name, abi: contractOf(chain.accounts, name)?.abi.toJSON() });
    })
    .post('/get_raw_abi', async (c) => c.json(rawAbiReply(chain, await accountIn(c))))
    .post('/get_raw_code_and_abi', async (c) =>
      c.json(rawCodeAndAbiReply(chain, await accountIn(c))),
    )
    .post('/get_account', async (c) => {
      const name = await accountIn(c);
      const { head } = view();
      return c.json({
        account_name: name,
        head_block_num: head,
        head_block_time: chainTime(chain.blocks.timeOf(head)),
        privileged: false,
        last_code_update: chainTime(0),
        created: chainTime(chain.blocks.timeOf(1)),
        ...resourcesOf(chain, faults, name),
        permissions: chain.accounts.get(name)?.permissions,
      });
    })
    .post('/get_table_rows', async (c) => {
      const query = await readBody(c, TableQuery);
      const mostRows = faults.isOn('short_table_pages') ? SHORT_PAGE_ROWS : Infinity;
      return c.json(tableRows(chain, query, { revision: view().revision, mostRows }));
    })
    .post('/get_currency_balance', async (c) => {
      const { code, account, symbol } = await readBody(c, BalanceQuery);
      if (code === TOKEN_CONTRACT && account === TREASURY && faults.isOn('treasury_empty')) {
        return c.json([toQuantity(0n)]);
      }
      const balances = balancesOf(chain, code, account, view().revision);
      return c.json(balances.filter((balance) => !symbol || balance.endsWith(` ${symbol}`)));
    })
    .onError((error) => {
      if (error instanceof NodeError) return error.toResponse();
      throw error;
    });
}
