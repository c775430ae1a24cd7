import type { Block } from '@bananas/clients/chain/get-block';
import type { BlockRef } from '@bananas/clients/chain/get-info';
import type { Coverage } from '@bananas/clients/history/coverage';
import { getBlockRef } from '@bananas/clients/history/get-block-ref';
import { getActionsOf } from '@bananas/clients/history/get-transaction';
import type { BlockReader } from './block-reader';
import { findFate, type PendingTransaction, type Verdict } from './find-fate';
import { findAgreed, type Readings } from './readings';

/** What a round knows when it turns to history. */
export interface Hearing {
  reader: BlockReader;
  readings: Readings;
  /** The history hosts that keep up. */
  hosts: readonly Coverage[];
  /** How many are listed, those that failed included. */
  listed: number;
}

type Told = BlockRef & { host: string };

const urlOf = ({ host }: Coverage): string => host.hosts[0];

/**
 * Once no chain host keeps the blocks, the history hosts that cover them decide. If only one does, its
 * word is all there is. A host that has failed may cover them, so it is waited for.
 */
function quorumFor(
  hearing: Hearing,
  isForgotten: boolean,
  covers: (host: Coverage) => boolean,
): number {
  const { readings, hosts, listed } = hearing;
  if (!isForgotten) return readings.quorum;
  return Math.min(
    readings.quorum,
    Math.max(listed - hosts.filter((host) => !covers(host)).length, 1),
  );
}

function askForBlock(host: Coverage, number: number): Promise<Told[]> {
  return getBlockRef(host.host, number).then(
    (block) => [{ ...block, host: urlOf(host) }],
    () => [],
  );
}

/** What history `told` of one block, if enough hosts agree with it, the chain hosts' `read` included. */
function findSeconded(
  hearing: Hearing,
  told: readonly Told[],
  read: readonly Told[],
): Told | undefined {
  if (!told[0]) return undefined;
  const { number } = told[0];
  const quorum = quorumFor(
    hearing,
    hearing.reader.isForgotten(number),
    ({ first }) => first <= number,
  );
  return findAgreed([...told, ...read], quorum);
}

/** A final block's id and time. Undefined while it is not known. */
export async function confirmBlock(
  hearing: Hearing,
  number: number,
): Promise<BlockRef | undefined> {
  const { readings, hosts } = hearing;
  const covering = hosts.filter(({ first }) => first <= number);
  const told = await Promise.all(covering.map((host) => askForBlock(host, number)));
  return findSeconded(hearing, told.flat(), readings.of(number));
}

interface Answer {
  host: Coverage;
  /** Whether it lists the transaction at all, in a block that would count. */
  isListed: boolean;
  /** The final block that holds it. A copy that a fork left behind is not among these. */
  blocks: Told[];
}

async function askForTransaction(host: Coverage, sought: PendingTransaction): Promise<Answer> {
  const all = await getActionsOf(host.host, sought.txid);
  const actions = all.filter(({ block }) => block > sought.searched_block);
  const blocks: Told[] = [];
  for (const action of new Map(actions.map((each) => [each.block, each])).values()) {
    const told = await askForBlock(host, action.block);
    blocks.push(
      ...told.filter(({ id, time }) => time === action.time && id === (action.blockId ?? id)),
    );
  }
  return { host, isListed: actions.length > 0, blocks };
}

/** Whether every block that could hold it lacks it, by the word of a chain host and one of `denying`. */
function isAbsentFromBlocks(
  { reader, readings }: Hearing,
  sought: PendingTransaction,
  denying: readonly string[],
): boolean {
  const get = (number: number): Block | undefined =>
    readings.agreed.get(number) ??
    readings.of(number).find(({ host }) => denying.some((other) => other !== host));
  return findFate(sought, { get }, reader.final).state === 'absent';
}

/**
 * Has history second what one chain host said, or decide where no chain host keeps the blocks.
 * `needs` are the blocks that its verdict lacks a reading of. Undefined while it is not known.
 */
export async function confirmFate(
  hearing: Hearing,
  sought: PendingTransaction,
  needs: readonly number[],
): Promise<Verdict | undefined> {
  const { reader, readings, hosts } = hearing;
  const asked = await Promise.allSettled(hosts.map((host) => askForTransaction(host, sought)));
  const answers = asked.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));

  const told = answers.flatMap(({ blocks }) => blocks);
  for (const { number } of told) {
    const holders = readings.of(number).filter((each) => each.transactionIds.includes(sought.txid));
    const block = findSeconded(
      hearing,
      told.filter((each) => each.number === number),
      holders,
    );
    if (block) return { state: 'final', block };
  }
  if (answers.some(({ isListed }) => isListed)) return undefined;

  // "Not found" counts only from a host that has every block in which it could be.
  const covers = ({ first, missing }: Coverage): boolean =>
    first <= sought.searched_block + 1 && missing === 0;
  const denying = answers
    .filter(({ host }) => covers(host) && host.last >= reader.final.number)
    .map(({ host }) => urlOf(host));
  const isSeconded = isAbsentFromBlocks(hearing, sought, denying);
  const isDecided =
    reader.final.time > sought.expires_at.getTime() &&
    needs.some(reader.isForgotten) &&
    denying.length >= quorumFor(hearing, true, covers);
  return isSeconded || isDecided ? { state: 'absent' } : undefined;
}
