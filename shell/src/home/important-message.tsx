import { type Announcements, USUAL_DIALOG } from '@bananas/site/announcements';
import { buttonClass } from '@bananas/ui/controls/button';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import { Dialog } from '@bananas/ui/layout/dialog';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import { readStored, writeStored } from '../browser/browser-storage';
import poster from './drop-art.svg';
import styles from './important-message.module.css';

const STORAGE_KEY = 'closedImportantMessage';

// In memory too, for a browser that refuses storage.
const useClosed = create(() => readStored(STORAGE_KEY, v.string()));

interface ImportantMessageProps {
  texts: Announcements['dialog'];
  dropUrl: string;
}

/** It stays closed until its text changes, or the drop that it leads to. */
export function ImportantMessage({ texts, dropUrl }: ImportantMessageProps): ReactNode {
  const { title, text, button } = { ...USUAL_DIALOG, ...texts };
  const message = `${text} ${dropUrl}`;
  if (useClosed() === message) return null;

  function close(): void {
    useClosed.setState(message);
    writeStored(STORAGE_KEY, message);
  }

  return (
    <Dialog title={title} onClose={close}>
      <img className={styles.poster} src={poster} width={400} height={220} alt="" />
      <p className={styles.text}>{text}</p>
      <ExternalLink className={buttonClass({ size: 'large' })} href={dropUrl} onClick={close}>
        {button}
      </ExternalLink>
    </Dialog>
  );
}
