import { Button } from '@bananas/ui/controls/button';
import { useCopy } from '@bananas/ui/controls/use-copy';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './wallet-dialog.module.css';

const NOTICES = { idle: '', copied: 'Link copied', failed: 'The browser refused to copy' };

export function CopyLink({ link }: { link: string }): ReactNode {
  const { outcome, copy } = useCopy(link);
  return (
    <div>
      <Button variant="ghost" onClick={copy}>
        <Copy /> Copy request link
      </Button>
      <output className={styles.copied}>{NOTICES[outcome]}</output>
    </div>
  );
}
