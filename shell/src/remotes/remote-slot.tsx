import type { SlotProps } from '@bananas/host';
import type { Remote, SlotFill } from '@bananas/site/remote-list';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Mount } from './mount';
import { MountPlaceholder, toSize } from './mount-states';
import styles from './mount-states.module.css';
import { anchorScrollBelow, whenNearScreen } from './near-screen';
import { remoteStore } from './remote-store';

interface FillProps extends SlotFill {
  remote: Remote;
}

const keyOf = ({ remote, component }: FillProps): string => `${remote.name}.${component}`;

/** These are drawn at once on a return to the page, so that Back finds it as tall as it was. */
const reached = new Set<string>();

/** A section of the home page keeps its space and its anchor, and loads as it nears the screen. */
function HomeSection(fill: FillProps): ReactNode {
  const { remote, component, anchor, title, height } = fill;
  const key = keyOf(fill);
  const ref = useRef<HTMLDivElement>(null);
  const [isReached, setIsReached] = useState(reached.has(key) || location.hash === `#${anchor}`);

  useEffect(() => {
    if (!ref.current) return undefined;
    if (!isReached) return whenNearScreen(ref.current, () => setIsReached(true));
    reached.add(key);
    return anchorScrollBelow(ref.current);
  }, [isReached, key]);

  return (
    <div ref={ref} id={anchor} data-remote={remote.name}>
      {isReached ? (
        <Mount remote={remote} component={component} title={title} height={height} />
      ) : (
        <MountPlaceholder title={title} height={height} isFar />
      )}
    </div>
  );
}

function Fill({ remote, component, anchor, title, height }: FillProps): ReactNode {
  return (
    <div id={anchor} className={styles.fill} style={toSize(height)} data-remote={remote.name}>
      <Mount remote={remote} component={component} title={title} height={height} />
    </div>
  );
}

export function RemoteSlot({ name }: SlotProps): ReactNode {
  const remotes = useStore(remoteStore, (state) => state.remotes);
  const Place = name === 'home' ? HomeSection : Fill;
  return remotes
    .flatMap((remote) => remote.slots.map((fill) => ({ remote, ...fill })))
    .filter(({ slot }) => slot === name)
    .toSorted((a, b) => a.order - b.order)
    .map((fill) => <Place key={keyOf(fill)} {...fill} />);
}
