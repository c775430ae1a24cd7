import { Anchor, Cloud, PawPrint } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import styles from './connect-prompt.module.css';
import { Mascot } from '../theme/mascot';
import { Notice } from '../feedback/notice';

interface ConnectPromptProps {
  onConnect: (provider: 'wcw' | 'anchor' | 'wombat') => void;
  connecting?: boolean;
  error?: string | null | undefined;
  /** What connecting is for. */
  children: ReactNode;
}

export function ConnectPrompt({
  onConnect,
  connecting = false,
  error,
  children,
}: ConnectPromptProps): ReactNode {
  return (
    <div className={styles.prompt}>
      <Mascot size={88} />
      <p>{children}</p>
      <div className={styles.buttons}>
        <Button disabled={connecting} onClick={() => onConnect('wcw')}>
          <Cloud /> Login with WCW
        </Button>
        <Button variant="secondary" disabled={connecting} onClick={() => onConnect('anchor')}>
          <Anchor /> Login with Anchor
        </Button>
        <Button variant="secondary" disabled={connecting} onClick={() => onConnect('wombat')}>
          <PawPrint /> Login with Wombat
        </Button>
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
    </div>
  );
}
