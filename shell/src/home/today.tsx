import { Slot, useActivity, useWallet } from '@bananas/host';
import { Card } from '@bananas/ui/layout/card';
import { Section } from '@bananas/ui/layout/section';
import { type ReactNode, useEffect, useRef } from 'react';
import activityStyles from '../activity/activity-dialog.module.css';
import { anchorScrollBelow } from '../remotes/near-screen';
import styles from './today.module.css';

/** The rest are under Activity, so that the features' cards stay on the first screen. */
const MOST_SHOWN = 2;

function UnderWay(): ReactNode {
  const pending = useActivity().filter(({ state }) => state === 'unconfirmed');
  if (pending.length === 0) return null;
  return (
    <Card className={styles.underWay}>
      <h3>{`Under way (${pending.length})`}</h3>
      <ul className={activityStyles.list} aria-label="Under way">
        {pending.slice(0, MOST_SHOWN).map(({ id, title, description, received }) => (
          <li key={id}>
            <div>
              <strong>{title}</strong>
              <small>{description ?? (received ? 'Not yet final' : 'Not yet confirmed')}</small>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** The top of the home page for a collector with a wallet connected. */
export function Today(): ReactNode {
  const { account } = useWallet();
  const ref = useRef<HTMLDivElement>(null);
  // A visitor may connect far down the page.
  useEffect(() => (ref.current ? anchorScrollBelow(ref.current) : undefined), []);
  return (
    <div ref={ref} id="today" className={styles.today}>
      {account && (
        <Section title={`Hello, ${account}`} tone="jungle" compact>
          <UnderWay />
          <div className={styles.cards}>
            <Slot name="today" />
          </div>
        </Section>
      )}
    </div>
  );
}
