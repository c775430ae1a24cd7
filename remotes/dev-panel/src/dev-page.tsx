import { useDeveloper } from '@bananas/host';
import { LoadingState } from '@bananas/ui/feedback/states';
import type { ReactNode } from 'react';
import { DeveloperOnly } from './access/developer-only';
import { FrontDoor } from './access/front-door';
import { PrivateCache } from './access/private-cache';
import { SignInForm } from './access/sign-in-form';
import { RestWhenLeft } from './api/resting';
import { Dashboard } from './dashboard';

export function DevPage(): ReactNode {
  const user = useDeveloper();
  if (user.status !== 'signed-in') {
    return (
      <FrontDoor>
        {user.status === 'loading' ? <LoadingState>Signing in…</LoadingState> : <SignInForm />}
      </FrontDoor>
    );
  }
  return (
    <PrivateCache key={user.email}>
      <RestWhenLeft>
        <DeveloperOnly email={user.email}>
          <Dashboard email={user.email} />
        </DeveloperOnly>
      </RestWhenLeft>
    </PrivateCache>
  );
}
