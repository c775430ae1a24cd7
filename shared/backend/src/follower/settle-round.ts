import type { Survey } from '@bananas/clients/history/coverage';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { formatCount } from '@bananas/domain/text/format-count';
import { toJson } from '@bananas/domain/wire/to-json';
import { recentSurvey } from '../chain/recent-survey';
import type { Deps } from '../deps/deps';
import {
  type AwaitingDraw,
  decideOrder,
  listAwaitingDraw,
  settlePayment,
} from '../orders/order-states';
import type { Broadcast } from '../outbox/broadcasts';
import { settlePayout } from '../outbox/settle-payout';
import { confirmBlock, confirmFate, type Hearing } from './ask-history';
import type { BlockReader } from './block-reader';
import { type Fate, findFate, type PendingTransaction, type Verdict } from './find-fate';
import { findAgreed, type Readings } from './readings';

/** Of transactions, and of draws' blocks. History is asked about each by itself. */
const QUESTIONS_PER_ROUND = 20;
/** A search keeps its place only as far as two hosts agree, and one host's readings are soon pruned. */
const MOST_UNSECONDED_BLOCKS = 1000;

export type Live = PendingTransaction & Pick<Broadcast, 'job_id'>;

export interface Round {
  deps: Deps;
  reader: BlockReader;
  readings: Readings;
  live: Set<Live>;
  waiting: AwaitingDraw[];
  /** An item that fails is left for the next round, and holds up no other. */
  failures: unknown[];
}

async function settle(round: Round, broadcast: Live, { block }: Verdict): Promise<void> {
  const { deps, live, failures } = round;
  const { txid, job_id } = broadcast;
  live.delete(broadcast);
  await deps.db
    .transaction(async (tx) =>
      job_id
        ? settlePayout(tx, deps, { txid, job_id }, block)
        : settlePayment(tx, deps, txid, block),
    )
    .catch((error: unknown) => failures.push(error));
}

function finish(
  { deps, failures }: Round,
  { id }: AwaitingDraw,
  blockId: string,
): Promise<unknown> {
  return decideOrder(deps, id, blockId).catch((error: unknown) => failures.push(error));
}

interface Needs {
  blocks: number[];
  /** One host's blocks lack it. History can second that in one request, and blocks only in hundreds. */
  seemsAbsent?: boolean;
}

/** A block that two hosts show it in settles it, whatever is known of the blocks before. */
function agreedFate({ reader, readings }: Round, sought: PendingTransaction): Fate {
  const heard = findFate(sought, readings.heard, reader.final);
  const isAgreed = heard.state === 'final' && readings.agreed.has(heard.block.number);
  return isAgreed ? heard : findFate(sought, readings.agreed, reader.final);
}

/** One host's word says where to look, so a block is read again only where that can settle something. */
function needsOf(round: Round, sought: PendingTransaction): Needs {
  const { reader, readings } = round;
  const agreed = agreedFate(round, sought);
  if (agreed.state !== 'live') return { blocks: [] };
  const heard = findFate(sought, readings.heard, reader.final);
  if (heard.state === 'final') return { blocks: [heard.block.number] };
  if (heard.state === 'absent') return { blocks: agreed.needs, seemsAbsent: true };
  const isFarAhead = heard.searched - agreed.searched > MOST_UNSECONDED_BLOCKS;
  return { blocks: isFarAhead ? [...agreed.needs, ...heard.needs] : heard.needs };
}

/** A row that is locked is passed over, as waiting for many rows in turn could deadlock. */
async function saveProgress({ db }: Deps, moved: readonly Live[]): Promise<void> {
  if (moved.length === 0) return;
  await db.query(
    `update game.broadcasts set searched_block = moved.searched
     from (
       select txid, searched from game.broadcasts
         join jsonb_to_recordset($1) as progress (txid text, searched bigint) using (txid)
       where state = 'live' and searched_block < searched
       for update of broadcasts skip locked
     ) as moved
     where broadcasts.txid = moved.txid and state = 'live'`,
    [toJson(moved.map(({ txid, searched_block }) => ({ txid, searched: searched_block })))],
  );
}

/** The work whose block two chain hosts have not agreed on. The rest is finished. */
async function finishWaiting(round: Round): Promise<AwaitingDraw[]> {
  const { deps, readings } = round;
  const left: AwaitingDraw[] = [];
  for (const item of await listAwaitingDraw(deps.db)) {
    const block = findAgreed(readings.of(item.block), readings.quorum);
    if (!block) left.push(item);
    else if (deps.budget.allows('settling')) await finish(round, item, block.id);
  }
  return left;
}

/** Settles what two chain hosts' blocks agree on. */
async function settleAgreed(round: Round): Promise<void> {
  const { deps } = round;
  const moved: Live[] = [];
  for (const broadcast of round.live) {
    const fate = agreedFate(round, broadcast);
    if (fate.state !== 'live') {
      if (deps.budget.allows('settling')) await settle(round, broadcast, fate);
    } else if (fate.searched > broadcast.searched_block) {
      broadcast.searched_block = fate.searched;
      moved.push(broadcast);
    }
  }
  await saveProgress(deps, moved);
  round.waiting = await finishWaiting(round);
}

/** Reads and settles in turn, for as long as the round may. Absences are left until history has been asked. */
export async function settleFromBlocks(round: Round, { withAbsences = false } = {}): Promise<void> {
  for (;;) {
    await settleAgreed(round);
    const needs = new Set(round.waiting.map(({ block }) => block));
    for (const broadcast of round.live) {
      const { blocks, seemsAbsent } = needsOf(round, broadcast);
      if (withAbsences || !seemsAbsent) for (const number of blocks) needs.add(number);
    }
    // Newest first, so that old blocks which no host keeps any more hold up nothing else.
    if (!(await round.reader.read([...needs].toSorted((a, b) => b - a)))) return;
  }
}

/** Begins somewhere else each round, so that what history cannot answer holds up nothing else. */
function someOf<Item>({ jitter }: Deps, items: readonly Item[]): Item[] {
  const start = items.length > QUESTIONS_PER_ROUND ? Math.floor(jitter() * items.length) : 0;
  return [...items.slice(start), ...items.slice(0, start)].slice(0, QUESTIONS_PER_ROUND);
}

/** Has history hosts second what one chain host said. Undefined if nothing needed them. */
export async function settleFromHistory(round: Round): Promise<Survey | undefined> {
  const { deps, reader, readings } = round;
  const transactions = [...round.live].flatMap((broadcast) => {
    const { blocks, seemsAbsent } = needsOf(round, broadcast);
    return seemsAbsent || blocks.some(reader.isExhausted) ? { broadcast, blocks } : [];
  });
  const stuckDraws = (): AwaitingDraw[] =>
    round.waiting.filter(({ block }) => reader.isExhausted(block));
  if (transactions.length === 0 && stuckDraws().length === 0) return undefined;

  const survey = await recentSurvey(deps);
  const { current: hosts, failures } = survey;
  const hearing: Hearing = { reader, readings, hosts, listed: hosts.length + failures.length };
  await deps.inParallel(someOf(deps, transactions), async ({ broadcast, blocks }) => {
    const verdict = await confirmFate(hearing, broadcast, blocks);
    if (verdict) await settle(round, broadcast, verdict);
  });
  round.waiting = await finishWaiting(round);
  await deps.inParallel(someOf(deps, stuckDraws()), async (item) => {
    const block = await confirmBlock(hearing, item.block);
    if (block) await finish(round, item, block.id);
  });
  return survey;
}

/** Why something still waits on a block that no further chain host can give, if anything does. */
export function findImpasse(round: Round, { failures }: Survey): CodedError | undefined {
  const { reader } = round;
  const stuck = [...round.live]
    .flatMap((broadcast) => needsOf(round, broadcast).blocks)
    .concat(round.waiting.map(({ block }) => block))
    .find((block) => reader.isExhausted(block) && !reader.isImminent(block));
  if (stuck === undefined) return undefined;
  const causes = [reader.failure(), ...failures]
    .filter(Boolean)
    .map((error) => errorMessage(error));
  if (reader.isForgotten(stuck)) causes.unshift('No chain host keeps it');
  const message = [`No second host confirms block ${formatCount(stuck)}`, ...new Set(causes)];
  return new CodedError('unconfirmed', message.join('. '));
}
