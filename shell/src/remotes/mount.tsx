import { errorMessage } from '@bananas/domain/errors';
import type { Remote } from '@bananas/domain/remote-list';
import { service, SignerContext } from '@bananas/host/shell';
import { createElement, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { departureStore } from '../account/follow-account';
import { ErrorBoundary } from '../error-boundary';
import { MountFailure, MountPlaceholder, type Space } from './mount-states';
import { recordLoad } from './remote-reports';
import { loadRemote, remoteStore, retryRemote } from './remote-store';
import { signerFor } from './signer-for';

interface MountProps extends Space {
  remote: Remote;
  component: string;
}

/** One component of a remote, which loads, fails and recovers by itself. */
export function Mount({ remote, component, ...space }: MountProps): ReactNode {
  const load = useStore(remoteStore, ({ loads }) => loads[remote.name]);
  const departures = useStore(departureStore);
  const [retries, setRetries] = useState(0);
  const signer = useMemo(
    () => signerFor(remote, (action) => service('wallet').sign(action)),
    [remote],
  );
  useEffect(() => loadRemote(remote), [remote]);

  const retry = (): void => void retryRemote(remote).then(() => setRetries((count) => count + 1));
  const failure = (why: string): ReactNode => <MountFailure {...space} why={why} onRetry={retry} />;

  if (!load || load.status === 'loading') return <MountPlaceholder {...space} />;
  if (load.status === 'failed') return failure(load.message);
  const mounted = load.mounts[component];
  if (!mounted) return failure(`Its code has no ${component}.`);
  return (
    <ErrorBoundary
      key={`${departures}.${retries}`}
      fallback={(error) => failure(describeCrash(error))}
      onError={(error) => recordLoad(remote.name, 0, describeCrash(error))}
    >
      <SignerContext value={signer}>{createElement(mounted)}</SignerContext>
    </ErrorBoundary>
  );
}

function describeCrash(error: unknown): string {
  return `It crashed: ${errorMessage(error)}`;
}
