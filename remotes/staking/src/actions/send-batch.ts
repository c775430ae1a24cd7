import { formatCount } from '@bananas/domain/text/format-count';
import { type AnswerSchema, sendActivity, type SentActivity } from '@bananas/host';
import { ACTION_NAMES, describeResults } from '../../contract/describe-results';
import { SettleAnswer, StakeAnswer } from '../../contract/staking';
import { toActiveStake, toSeconds, type ActiveStake } from '../stakes/active-stake';
import type { StakeAction } from '../stakes/stake-action';

export interface Refusal {
  id: string;
  code: string;
  error: string;
}

export interface BatchResult {
  confirmed: StakeAction;
  credited: bigint;
  refusals: Refusal[];
}

function send<Answer extends { results: Parameters<typeof describeResults>[1] }>(
  { type, stakes, all }: StakeAction,
  body: Record<string, unknown>,
  answer: AnswerSchema<Answer>,
): Promise<SentActivity<Answer>> {
  const name = ACTION_NAMES[type];
  const subject =
    stakes.length === 1 ? `#${stakes[0]?.nftId}` : `${formatCount(stakes.length)} NFTs`;
  return sendActivity({
    kind: type,
    title: `${name}${type === 'claim' ? ' for' : ''} ${subject}`,
    name: 'staking',
    body: { action: type, ...body },
    answer,
    failure: type === 'claim' && !all ? undefined : `${name}${all ? ' all' : ''} failed`,
    outcome({ results }) {
      const { state, outcome } = describeResults(type, results);
      return { state, ...outcome };
    },
  });
}

async function sendStakes(owner: string, batch: StakeAction): Promise<SentActivity<BatchResult>> {
  const nft_ids = batch.stakes.map(({ nftId }) => nftId);
  const { answer, ...sent } = await send(batch, { owner, nft_ids }, StakeAnswer);
  if (!answer) return sent;
  const { results } = answer;
  const at = toSeconds(answer.now);
  const stakes = results.flatMap((result) => (result.ok ? [toActiveStake(result.stake, at)] : []));
  const refusals = results.filter((result) => !result.ok);
  return { ...sent, answer: { confirmed: { type: 'stake', stakes, at }, credited: 0n, refusals } };
}

export async function sendBatch(
  owner: string,
  batch: StakeAction,
): Promise<SentActivity<BatchResult>> {
  const { type } = batch;
  if (type === 'stake') return sendStakes(owner, batch);
  const stake_ids = batch.stakes.map(({ id }) => id);
  const { answer, ...sent } = await send(batch, { owner, stake_ids }, SettleAnswer);
  if (!answer) return sent;
  const { results, credited_units: credited, now } = answer;
  // A claim below the minimum is no error, but leaves the stake as it was.
  const settled = new Set<string | undefined>(
    results
      .filter((result) => result.ok && (type === 'unstake' || result.credited_units > 0n))
      .map(({ id }) => id),
  );
  const stakes: ActiveStake[] = batch.stakes.filter(({ id }) => settled.has(id));
  const refusals = results.filter((result) => !result.ok);
  return {
    ...sent,
    answer: { confirmed: { type, stakes, at: toSeconds(now) }, credited, refusals },
  };
}
