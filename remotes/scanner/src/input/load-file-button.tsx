import { errorMessage } from '@bananas/domain/errors';
import { toast } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { FileUp } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { readTextFile } from './read-text-file';

export function LoadFileButton({ onLoad }: { onLoad: (text: string) => void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);

  function load(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) readTextFile(file).then(onLoad, (error) => toast.error(errorMessage(error)));
    // Or choosing the same file again would change nothing.
    input.value = '';
  }

  return (
    <>
      <Button variant="ghost" onClick={() => picker.current?.click()}>
        <FileUp /> Load a file
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".csv,.tsv,.txt,text/*"
        hidden
        onChange={({ target }) => load(target)}
      />
    </>
  );
}
