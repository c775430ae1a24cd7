import { CodedError } from '@bananas/domain/errors';
import { service, SignerContext } from '@bananas/host/shell';
import type { Remote } from '@bananas/site/remote-list';
import { createElement, Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { departureStore } from '../account/follow-account';
import { ErrorBoundary } from '../chrome/error-boundary';
import type { Mounts } from './loading/import-mounts';
import { MountFailure, MountPlaceholder, type Space } from './mount-states';
import { handleCrash, loadRemote, remoteStore, retryRemote } from './remote-store';
import { signerFor } from './signer-for';
import { useIsUntouched } from './use-is-untouched';

interface MountProps extends Space {
  remote: Remote;
  component: string;
}

/** One component of a remote, which loads, fails and recovers by itself. */
export function Mount(props: MountProps): ReactNode {
  const { remote, title, height } = props;
  const load = useStore(remoteStore, ({ loads }) => loads[remote.name]);
  const departures = useStore(departureStore);
  const [retries, setRetries] = useState(0);
  useEffect(() => void loadRemote(remote), [remote]);

  const retry = (): void => void retryRemote(remote).then(() => setRetries((count) => count + 1));
  if (!load || load.status === 'loading') return <MountPlaceholder title={title} height={height} />;
  if (load.status === 'failed') {
    return <MountFailure title={title} why={load.message} onRetry={retry} />;
  }
  const key = `${remote.entry} ${departures} ${retries}`;
  return <Running key={key} {...props} mounts={load.mounts} onRetry={retry} />;
}

interface RunningProps extends MountProps {
  mounts: Mounts;
  onRetry: () => void;
}

function Running({ remote, component, mounts, onRetry, ...space }: RunningProps): ReactNode {
  const [why, setWhy] = useState<string>();
  const isUntouched = useIsUntouched();
  const signer = useMemo(
    () => signerFor(remote, (action) => service('wallet').sign(action)),
    [remote],
  );
  if (why) return <MountFailure {...space} why={why} onRetry={onRetry} />;

  const placeholder = <MountPlaceholder {...space} />;
  return (
    <ErrorBoundary
      fallback={() => placeholder}
      // A first render may wait for a chunk or for data. It is over once the visitor acts, because
      // swapping the release would then throw away what they have begun.
      onError={(error) => void handleCrash(remote, error, isUntouched()).then(setWhy)}
    >
      <Suspense fallback={placeholder}>
        <SignerContext value={signer}>
          <Export mounts={mounts} name={component} />
        </SignerContext>
      </Suspense>
    </ErrorBoundary>
  );
}

function Export({ mounts, name }: { mounts: Mounts; name: string }): ReactNode {
  const component = mounts[name];
  if (!component) throw new CodedError('missing_component', `Its code has no ${name}.`);
  return createElement(component);
}
