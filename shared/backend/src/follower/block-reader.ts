import { getBlock, isUnknownBlock } from '@bananas/clients/chain/get-block';
import { type BlockRef, type ChainInfo, getInfo } from '@bananas/clients/chain/get-info';
import { pin, type Pinned } from '@bananas/clients/fail-over';
import { RateLimited } from '@bananas/clients/rate-limited';
import { CodedError } from '@bananas/domain/errors';
import { savePosition } from '../chain/chain-position';
import type { Deps } from '../deps/deps';
import type { Reading, Readings } from './readings';
import { storeBlocks } from './stored-blocks';

/** A round must end before the next is due. */
const READING_MS = 6000;
const BLOCKS_PER_ROUND = 200;
const BLOCKS_PER_BATCH = 30;
/** Short, because one host that hangs holds up the round. */
const TIMEOUT_MS = 4000;
const FAILURES_PER_HOST = 3;
/** Sound hosts are asked at different moments, and so differ by a block or two. */
const IN_STEP_BLOCKS = 2;

interface Host {
  connection: Pinned;
  info: ChainInfo;
  failures: number;
  /** Blocks that it could not give. */
  lacks: Set<number>;
  /** It keeps only recent blocks, and none before this one. */
  oldest: number;
}

/** One round's reading of final blocks. */
export interface BlockReader {
  final: BlockRef;
  /** Gets one more reading of some of these, first ones first. False when the round can read no more. */
  read: (numbers: readonly number[]) => Promise<boolean>;
  /** Whether this final block can get no more readings, for want of a host that has not given one. */
  isExhausted: (number: number) => boolean;
  /** Whether a host is just about to hold it as final. */
  isImminent: (number: number) => boolean;
  /** Whether it is older than every host that answered keeps. */
  isForgotten: (number: number) => boolean;
  /** Why a block that was asked for could not be had, if there is one. */
  failure: () => unknown;
}

async function openHost({ chain, settings }: Deps, url: string): Promise<Host> {
  const connection = { ...pin(chain, url), timeoutMs: TIMEOUT_MS };
  const info = await getInfo(connection);
  if (info.chainId !== settings.CHAIN_ID) {
    throw new CodedError('bad_reply', `${url} serves another chain`);
  }
  return { connection, info, failures: 0, lacks: new Set(), oldest: info.oldestBlock ?? 1 };
}

/** Those that answer and keep up, the furthest first. */
async function findHosts(deps: Deps): Promise<[Host, ...Host[]]> {
  let failure: unknown;
  const answers = await deps.inParallel(deps.chain.hosts, (url) =>
    openHost(deps, url).catch((error: unknown) => {
      failure = error;
      return undefined;
    }),
  );
  const [best, ...others] = answers
    .filter((host) => host !== undefined)
    .toSorted((a, b) => b.info.final.number - a.info.final.number);
  if (!best) throw failure;
  return [best, ...others];
}

/** Each host has one request open at a time, which leaves most of its rate to the collectors' calls. */
export async function openBlockReader(deps: Deps, readings: Readings): Promise<BlockReader> {
  const { db, clock } = deps;
  const readAt = clock.real();
  const hosts = await findHosts(deps);
  await savePosition(db, { value: hosts[0].info, readAt });
  const deadline = clock.real() + READING_MS;
  const failures = new Map<number, unknown>();
  let allowance = BLOCKS_PER_ROUND;

  /** A host gives only blocks that it holds as final itself: a later one may be from a fork. */
  function canRead(host: Host, number: number): boolean {
    if (number < host.oldest || number > host.info.final.number) return false;
    if (host.failures >= FAILURES_PER_HOST || host.lacks.has(number)) return false;
    return !readings.of(number).some((each) => each.host === host.connection.hosts[0]);
  }
  const isReadable = (number: number): boolean => hosts.some((host) => canRead(host, number));
  const mayGoOn = (): boolean => clock.real() < deadline && deps.budget.allows('blocks');

  async function takeFrom(queue: Set<number>, host: Host, blocks: Reading[]): Promise<void> {
    while (mayGoOn()) {
      const number = [...queue].find((each) => canRead(host, each));
      if (number === undefined) return;
      queue.delete(number);
      try {
        const block = await getBlock(host.connection, number);
        if (block.number !== number) throw new CodedError('bad_reply', 'A node gave another block');
        blocks.push({ ...block, host: host.connection.hosts[0] });
        failures.delete(number);
      } catch (error) {
        queue.add(number);
        if (isUnknownBlock(error)) {
          // An older node does not say which blocks it keeps.
          host.oldest = Math.max(host.oldest, number + 1);
          continue;
        }
        failures.set(number, error);
        host.failures++;
        if (!(error instanceof RateLimited)) host.lacks.add(number);
        else if (clock.real() + error.waitMs < deadline) await deps.sleep(error.waitMs);
        else host.failures = FAILURES_PER_HOST;
      }
    }
  }

  async function read(numbers: readonly number[]): Promise<boolean> {
    const size = Math.min(BLOCKS_PER_BATCH, allowance);
    const queue = new Set(numbers.filter(isReadable).slice(0, size));
    const blocks: Reading[] = [];
    // A host may hand a block back after the others have gone idle.
    while (mayGoOn() && [...queue].some(isReadable)) {
      await Promise.all(hosts.map((host) => takeFrom(queue, host, blocks)));
    }
    allowance -= blocks.length;
    if (blocks.length > 0) await storeBlocks(deps, blocks);
    for (const block of blocks) readings.add(block);
    return blocks.length > 0;
  }

  const { final } = hosts[0].info;
  return {
    final,
    read,
    isExhausted: (number) => number <= final.number && !isReadable(number),
    isImminent: (number) =>
      hosts.some(
        ({ info }) => number > info.final.number && number <= info.final.number + IN_STEP_BLOCKS,
      ),
    isForgotten: (number) => hosts.every(({ oldest }) => number < oldest),
    failure: () => [...failures.values()][0],
  };
}
