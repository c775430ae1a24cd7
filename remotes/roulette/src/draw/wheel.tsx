import type { Drawn } from '../../contract/roulette';
import { Mascot } from '@bananas/ui/theme/mascot';
import { Banana, Coins, Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './wheel.module.css';

const POCKETS = [0, 45, 90, 135, 180, 225, 270, 315];

/** Decoration: the server has drawn before it turns. With `onStop` it spins once. */
export function Wheel({ type, onStop }: { type: Drawn['type']; onStop?: () => void }): ReactNode {
  const Stake = type === 'nft' ? Banana : Coins;
  return (
    <div className={styles.wheel} data-type={type} aria-hidden>
      <div className={styles.disc} data-spinning={Boolean(onStop)} onAnimationEnd={onStop}>
        {POCKETS.map((angle) => (
          <span key={angle} style={{ rotate: `${angle}deg` }}>
            {angle % 90 === 0 ? <Flame /> : <Stake />}
          </span>
        ))}
      </div>
      <span className={styles.hub}>
        <Mascot mood={onStop ? 'dizzy' : 'happy'} size="80%" />
      </span>
    </div>
  );
}
