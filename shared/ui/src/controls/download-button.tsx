import { Download } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Notice } from '../feedback/notice';
import { Spinner } from '../feedback/spinner';
import { Button } from './button';

const RELEASE_AFTER_MS = 60_000;

function save(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

interface DownloadButtonProps extends ComponentProps<typeof Button> {
  makeFile: () => File | Promise<File>;
}

export function DownloadButton({ makeFile, children, ...rest }: DownloadButtonProps): ReactNode {
  const [state, setState] = useState<'ready' | 'making' | 'failed'>('ready');

  async function download(): Promise<void> {
    if (state === 'making') return;
    setState('making');
    try {
      save(await makeFile());
      setState('ready');
    } catch {
      setState('failed');
    }
  }

  return (
    <>
      <Button variant="secondary" onClick={() => void download()} {...rest}>
        {state === 'making' ? <Spinner /> : <Download />} {children}
      </Button>
      {state === 'failed' && (
        <Notice tone="danger">
          The file could not be made. Check your connection and try again.
        </Notice>
      )}
    </>
  );
}
