import { formatDuration } from '@bananas/domain/text/format-time';
import type { Order } from '../../contract/orders';
import { Spinner } from '@bananas/ui/feedback/spinner';
import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './order-steps.module.css';

const STEPS = [
  { step: 'sign', label: 'Sign' },
  { step: 'payment', label: 'Payment final' },
  { step: 'draw', label: 'Draw' },
  { step: 'mint', label: 'Mint' },
];

function TimeLeft({ endsAt }: { endsAt: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <p role="timer" className={styles.left}>
      {endsAt > now ? `About ${formatDuration((endsAt - now) / 1000)} left` : 'Any moment now'}
    </p>
  );
}

interface Props {
  order: Order;
  /** When `seconds_left` was read, on this device's clock. */
  readAt: number;
  /** The payment is signed, and the server has not confirmed receiving it. */
  sending?: boolean | undefined;
}

export function OrderSteps({ order, readAt, sending }: Props): ReactNode {
  const steps = STEPS.filter(({ step }) => order.kind === 'breed' || step !== 'draw');
  const waitsFor = sending && order.step === 'sign' ? 'payment' : order.step;
  const current = steps.findIndex(({ step }) => step === waitsFor);
  return (
    <div>
      <ol className={styles.steps} aria-label="Steps of the order">
        {steps.map(({ step, label }, position) => (
          <li
            key={step}
            data-done={position < current}
            aria-current={position === current && 'step'}
          >
            <span className={styles.dot} aria-hidden>
              {position < current && <Check />}
              {position === current && step !== 'sign' ? (
                <Spinner />
              ) : (
                position >= current && position + 1
              )}
            </span>
            {label}
          </li>
        ))}
      </ol>
      {order.seconds_left !== null && <TimeLeft endsAt={readAt + order.seconds_left * 1000} />}
    </div>
  );
}
