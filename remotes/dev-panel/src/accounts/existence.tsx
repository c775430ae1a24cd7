import { Notice } from '@bananas/ui/feedback/notice';
import type { ReactNode } from 'react';
import type { AccountAnswer } from '../../contract/admin';

/** Shows nothing for an account that exists. */
export function Existence({
  account,
  exists,
}: Pick<AccountAnswer, 'exists'> & { account: string }): ReactNode {
  if (exists === true) return null;
  return exists ? (
    <Notice tone="warning" title={`Not known whether ${account} exists on chain`}>
      {exists.unknown}
    </Notice>
  ) : (
    <Notice tone="danger" title={`${account} does not exist on chain`}>
      Check how it is spelled.
    </Notice>
  );
}
