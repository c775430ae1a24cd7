import { ChecksAnswer, QueueAnswer } from '@bananas/domain/wire/operator';
import { type AnswerSchema, callFunction } from '@bananas/host';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ControlsAnswer, FundsAnswer, HealthAnswer, ReleasesAnswer } from '../../contract/admin';
import { HoldersAnswer } from '../../contract/growth';
import { useRefreshMs } from './resting';

export const REFRESH_SECONDS = 30;
/** For what no alarm depends on. */
export const SLOW_REFRESH_SECONDS = 600;

export function readAdmin<Answer>(
  query: Record<string, string>,
  answer: AnswerSchema<Answer>,
): Promise<Answer> {
  return callFunction('admin', { query, answer, auth: 'developer' });
}

function useView<Answer>(
  view: string,
  answer: AnswerSchema<Answer>,
  seconds = REFRESH_SECONDS,
  secondsAtRest?: number,
): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [view],
    queryFn: () => readAdmin({ view }, answer),
    refetchInterval: useRefreshMs(seconds, secondsAtRest),
  });
}

/** The worker renews them, so reading them often costs no node a request. */
export function useChecks(): UseQueryResult<ChecksAnswer> {
  return useView('checks', ChecksAnswer, REFRESH_SECONDS / 3, REFRESH_SECONDS);
}

export function useControls(): UseQueryResult<ControlsAnswer> {
  return useView('controls', ControlsAnswer);
}

export function useFunds(): UseQueryResult<FundsAnswer> {
  return useView('funds', FundsAnswer);
}

export function useHealth(): UseQueryResult<HealthAnswer> {
  return useView('health', HealthAnswer);
}

export function useHolders(): UseQueryResult<HoldersAnswer> {
  return useView('holders', HoldersAnswer, SLOW_REFRESH_SECONDS);
}

export function useQueue(): UseQueryResult<QueueAnswer> {
  return useView('queue', QueueAnswer);
}

export function useReleases(): UseQueryResult<ReleasesAnswer> {
  return useView('releases', ReleasesAnswer);
}
