import { errorMessage } from '@bananas/domain/errors';
import { signInDeveloper } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { TextField } from '@bananas/ui/controls/field';
import { Stack } from '@bananas/ui/layout/layout';
import { Notice } from '@bananas/ui/feedback/notice';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useState } from 'react';

export function SignInForm(): ReactNode {
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const signIn = useMutation({ mutationFn: () => signInDeveloper(email.trim(), password) });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    signIn.mutate();
  }

  return (
    <form onSubmit={submit}>
      <Stack>
        <TextField
          label="Email"
          type="email"
          autoComplete="username"
          required
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <TextField
          label="Password"
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        {signIn.error && <Notice tone="danger">{errorMessage(signIn.error)}</Notice>}
        <Button type="submit" wide busy={signIn.isPending}>
          Sign In
        </Button>
      </Stack>
    </form>
  );
}
