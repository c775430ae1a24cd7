import { ChainTime } from '@bananas/clients/reply-values';
import { request } from '@bananas/clients/request';
import { getConfig } from '@bananas/host';
import * as v from 'valibot';
import { walletError } from '../exchange/wallet-errors';
import { checkDeviceClock } from './device-clock';

/** Producers miss a round of 6 s now and then, but seldom five in a row. */
const MAX_HEAD_AGE_MS = 30_000;
/** How long the other hosts may take once the first has answered. */
const GRACE_MS = 1000;

const Info = v.looseObject({ chain_id: v.string(), head_block_time: ChainTime });

interface HostAnswer {
  host: string;
  info: v.InferOutput<typeof Info>;
}

/**
 * The host with the newest block, if that block is of this moment. One that is not may come from a
 * stalled host or only look so on a wrong clock, and the backend's clock tells the two apart.
 */
export async function findCurrentHost(): Promise<HostAnswer> {
  const { chainId, chainHosts } = getConfig();
  const answers: HostAnswer[] = [];
  const asking = chainHosts.map(async (host) => {
    const call = { path: '/v1/chain/get_info', answer: Info };
    answers.push({ host, info: await request({ hosts: [host], retries: 1 }, call) });
  });
  const everyAnswer = Promise.allSettled(asking);

  function current(clockError: number): HostAnswer | undefined {
    const [newest] = answers
      .filter(({ info }) => info.chain_id === chainId)
      .toSorted((a, b) => b.info.head_block_time - a.info.head_block_time);
    const age = Date.now() - clockError - (newest?.info.head_block_time ?? 0);
    return Math.abs(age) <= MAX_HEAD_AGE_MS ? newest : undefined;
  }

  await Promise.any(asking).catch((cause: unknown) => {
    throw walletError('chain_unreachable', cause);
  });
  await Promise.race([everyAnswer, new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
  const onDeviceTime = current(0);
  if (onDeviceTime) return onDeviceTime;

  const clockError = await checkDeviceClock();
  const found = current(clockError) ?? (await everyAnswer.then(() => current(clockError)));
  if (found) return found;
  const isOurChain = answers.some(({ info }) => info.chain_id === chainId);
  throw walletError(isOurChain ? 'chain_behind' : 'chain_mismatch');
}
