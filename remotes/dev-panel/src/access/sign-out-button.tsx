import { errorMessage } from '@bananas/domain/errors';
import { signOutDeveloper, toast } from '@bananas/host';
import { Button } from '@bananas/ui/controls/button';
import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';

export function SignOutButton(): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: signOutDeveloper,
    onError: (error) => toast.error(errorMessage(error)),
  });
  return (
    <Button variant="secondary" size="small" busy={isPending} onClick={() => mutate()}>
      <LogOut /> Sign Out
    </Button>
  );
}
