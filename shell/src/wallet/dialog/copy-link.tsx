import { Button } from '@bananas/ui/button';
import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './wallet-dialog.module.css';

const NOTICE_MS = 2000;

export function CopyLink({ link }: { link: string }): ReactNode {
  const [notice, setNotice] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setNotice('Link copied');
    } catch {
      setNotice('The browser refused to copy');
    }
    setTimeout(() => setNotice(''), NOTICE_MS);
  }

  return (
    <div>
      <Button variant="ghost" onClick={() => void copy()}>
        <Copy /> Copy request link
      </Button>
      <output className={styles.copied}>{notice}</output>
    </div>
  );
}
