import { errorStatus } from '@bananas/domain/errors';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { useControls } from '../api/views';
import { FrontDoor } from './front-door';
import { SignOutButton } from './sign-out-button';

/** The browser is never told who the developer is: access depends on whether a view loads. */
export function DeveloperOnly({
  email,
  children,
}: {
  email: string;
  children: ReactNode;
}): ReactNode {
  const controls = useControls();
  const status = errorStatus(controls.error);
  if (controls.data && status !== 401 && status !== 403) return children;
  return (
    <FrontDoor>
      {status === 403 ? (
        <p>You are signed in as {email}. This page is restricted.</p>
      ) : (
        <Loaded what="the panel" query={controls}>
          {() => null}
        </Loaded>
      )}
      <SignOutButton />
    </FrontDoor>
  );
}
