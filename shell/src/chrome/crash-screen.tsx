import { Button } from '@bananas/ui/controls/button';
import type { ReactNode } from 'react';
import { Mishap } from './mishap';

export function CrashScreen(): ReactNode {
  return (
    <main>
      <Mishap
        title="Something went wrong"
        action={
          <Button size="large" onClick={() => location.reload()}>
            Reload
          </Button>
        }
      >
        Only this page is bruised. Your NFTs and BANANAS are not kept in it.
      </Mishap>
    </main>
  );
}
