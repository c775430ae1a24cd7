import { linkTo } from '@bananas/domain/text/link-to';
import { getConfig } from '@bananas/host';
import { ExternalLink } from '@bananas/ui/controls/external-link';
import type { ReactNode } from 'react';

export function TransactionLink({ txid }: { txid: string | null }): ReactNode {
  if (!txid) return null;
  return (
    <ExternalLink href={linkTo(getConfig().links.transaction, txid)}>
      <code>{txid.slice(0, 8)}</code>
    </ExternalLink>
  );
}
