import type { SlotProps } from '@bananas/host';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Mount } from './mount';
import { remoteStore } from './remote-store';

export function RemoteSlot({ name }: SlotProps): ReactNode {
  const remotes = useStore(remoteStore, (state) => state.remotes);
  return remotes
    .flatMap((remote) => remote.slots.map((fill) => ({ remote, ...fill })))
    .filter(({ slot }) => slot === name)
    .toSorted((a, b) => a.order - b.order)
    .map(({ remote, component, anchor, title, height }) => (
      <div key={`${remote.name}.${component}`} id={anchor} data-remote={remote.name}>
        <Mount remote={remote} component={component} title={title} height={height} />
      </div>
    ));
}
