import { Anchor, Cloud } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import styles from './connect-prompt.module.css';
import { Mascot } from './mascot';
import { Notice } from './notice';

interface ConnectPromptProps {
  onConnect: (provider: 'wcw' | 'anchor') => void;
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
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
    </div>
  );
}
