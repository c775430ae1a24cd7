import { Download } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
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

export function DownloadButton({
  makeFile,
  children,
  ...rest
}: ComponentProps<typeof Button> & { makeFile: () => File }): ReactNode {
  return (
    <Button variant="secondary" onClick={() => save(makeFile())} {...rest}>
      <Download /> {children}
    </Button>
  );
}
