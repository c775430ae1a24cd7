import { type ReactNode, useEffect, useState } from 'react';
import styles from './wallet-dialog.module.css';

const REFRESH_MS = 200;

export function Countdown({ endsAt }: { endsAt: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const left = new Date(Math.max(0, endsAt - now)).toISOString().slice(14, 19);
  return (
    <p role="timer" aria-live="off">
      <strong className={styles.figure}>{left}</strong> left to sign
    </p>
  );
}
