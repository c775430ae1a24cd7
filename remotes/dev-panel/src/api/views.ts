import { ControlsAnswer, FundsAnswer, HealthAnswer, QueueAnswer } from '@bananas/domain/wire/admin';
import { type AnswerSchema, callFunction } from '@bananas/host';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const REFRESH_SECONDS = 30;

export function readAdmin<Answer>(
  query: Record<string, string>,
  answer: AnswerSchema<Answer>,
): Promise<Answer> {
  return callFunction('admin', { query, answer, auth: 'developer' });
}

function useView<Answer>(view: string, answer: AnswerSchema<Answer>): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [view],
    queryFn: () => readAdmin({ view }, answer),
    refetchInterval: REFRESH_SECONDS * 1000,
  });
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

export function useQueue(): UseQueryResult<QueueAnswer> {
  return useView('queue', QueueAnswer);
}
