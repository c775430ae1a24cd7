import type { Order } from '../../contract/orders';
import { Spinner } from '@bananas/ui/feedback/spinner';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './order-steps.module.css';
import { TimeLeft } from './time-left';

const DRAW_AND_MINT = [
  { step: 'draw', label: 'Draw' },
  { step: 'mint', label: 'Mint' },
];
const STEPS = {
  wallet: [
    { step: 'sign', label: 'Sign' },
    { step: 'payment', label: 'Payment final' },
    ...DRAW_AND_MINT,
  ],
  balance: [{ step: 'sign', label: 'Pay' }, ...DRAW_AND_MINT],
};

interface Props {
  order: Order;
  /** When `seconds_left` was read, on this device's clock. */
  readAt: number;
  /** The payment is signed, and the server has not confirmed receiving it. */
  sending?: boolean | undefined;
}

export function OrderSteps({ order, readAt, sending }: Props): ReactNode {
  const steps = STEPS[order.pay].filter(({ step }) => order.kind === 'breed' || step !== 'draw');
  const isSigned = sending && order.pay === 'wallet' && order.step === 'sign';
  const waitsFor = isSigned ? 'payment' : order.step;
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
      {order.step !== 'sign' && <TimeLeft readAt={readAt} secondsLeft={order.seconds_left} />}
    </div>
  );
}
