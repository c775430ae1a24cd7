import { errorMessage } from '@bananas/domain/errors';
import { type LogEntry, LogFileAnswer, LogPathsAnswer } from '@bananas/domain/wire/logs';
import { callFunction, performanceLog, toast } from '@bananas/host';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';

const LISTED = '50';

/** Loads only when it is refetched. */
export function useLogPaths(): UseQueryResult<{ paths: string[] }> {
  return useQuery({
    queryKey: ['logs'],
    queryFn: () =>
      callFunction('logs', { query: { list: LISTED }, answer: LogPathsAnswer, auth: 'developer' }),
    enabled: false,
  });
}

export function useLogFile(path: string): UseQueryResult<{ logs: LogEntry[] }> {
  return useQuery({
    queryKey: ['logs', path],
    queryFn: () =>
      callFunction('logs', { query: { path }, answer: LogFileAnswer, auth: 'developer' }),
    staleTime: Infinity,
  });
}

export function useLogUpload(): UseMutationResult<number, Error, void> {
  return useMutation({
    mutationFn: performanceLog.upload,
    onSuccess(count) {
      if (count === 0) toast.info('Everything is uploaded already');
      else toast.success(`Uploaded ${count} log ${count === 1 ? 'entry' : 'entries'}`);
    },
    onError: (error) => toast.error(errorMessage(error)),
  });
}
