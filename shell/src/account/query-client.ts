import { errorStatus } from '@bananas/domain/errors';
import { QueryClient } from '@tanstack/react-query';
import { wasRetried } from '../backend/call-backend';

const MAX_RETRIES = 2;

function isRefusal(error: unknown): boolean {
  const status = errorStatus(error) ?? 0;
  return status >= 400 && status < 500;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 60_000,
      // Offline, a read says that it failed instead of loading for ever, and the sandbox still works.
      networkMode: 'always',
      refetchOnReconnect: () => !document.hidden,
      retry: (failures, error) => failures < MAX_RETRIES && !isRefusal(error) && !wasRetried(error),
    },
    // A write made offline must fail now, not go out by surprise when the network is back.
    mutations: { retry: false, networkMode: 'always' },
  },
});
