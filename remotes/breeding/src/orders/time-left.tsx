import { formatDuration } from '@bananas/domain/text/format-time';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './order-steps.module.css';

/** The activity list asks at least every ten seconds. */
const SILENCE_MS = 25_000;
const OVERDUE_MS = 30_000;

interface Props {
  /** When the server last spoke, on this device's clock. */
  readAt: number;
  secondsLeft: number | null;
}

export function TimeLeft({ readAt, secondsLeft }: Props): ReactNode {
  const [tick, setTick] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  // An answer can be newer than the last tick.
  const now = Math.max(tick, readAt);
  const leftMs = secondsLeft === null ? undefined : readAt + secondsLeft * 1000 - now;
  const isDue = leftMs !== undefined && leftMs <= 0;
  const [dueAt, setDueAt] = useState<number>();
  if (isDue !== (dueAt !== undefined)) setDueAt(isDue ? now : undefined);

  function describe(): string | undefined {
    if (!navigator.onLine)
      return 'You are offline, so how this stands is not known. It goes on without you.';
    if (now - readAt > SILENCE_MS)
      return 'How this stands is not known just now: the server has not answered.';
    if (leftMs === undefined) return undefined;
    if (leftMs > 0) return `About ${formatDuration(leftMs / 1000)} left`;
    return now - (dueAt ?? now) > OVERDUE_MS ? 'Taking longer than usual' : 'Any moment now';
  }
  const text = describe();
  return (
    text && (
      <p role="timer" className={styles.left}>
        {text}
      </p>
    )
  );
}
