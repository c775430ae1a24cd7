import { useQuery } from '@tanstack/react-query';
import { ROLLS } from 'bananas/domain/wire/order';
import { callFunction, connectWallet, useWallet } from 'bananas/host';
import { ConnectPrompt } from 'bananas/ui/controls/connect-prompt';
import { RarityBadge } from 'bananas/ui/feedback/badge';
import { ErrorState, LoadingState } from 'bananas/ui/feedback/states';
import { Card } from 'bananas/ui/layout/card';
import { Row } from 'bananas/ui/layout/layout';
import { Section } from 'bananas/ui/layout/section';
import type { ReactNode } from 'react';
import { listKinds, type PackKind } from '../contract/packs';
import { HeldPacks } from './held-packs';
import { OpenedPacks } from './opened-packs';

function Kind({ kind }: { kind: PackKind }): ReactNode {
  const { account, isConnecting, error } = useWallet();
  return (
    <Card title={kind.name} level={2}>
      <p>Opening it burns it, for {kind.draws} draws. The odds of each:</p>
      <Row gap={5}>
        {kind.chances.map(({ rarity, rolls, template_id }) => (
          <span key={template_id}>
            <RarityBadge rarity={rarity} /> {(100 * rolls) / ROLLS}%
          </span>
        ))}
      </Row>
      {account ? (
        <HeldPacks owner={account} kind={kind} />
      ) : (
        <ConnectPrompt
          onConnect={(provider) => void connectWallet(provider)}
          connecting={isConnecting}
          error={error}
        >
          Connect your wallet to see your packs.
        </ConnectPrompt>
      )}
    </Card>
  );
}

export function PacksPage(): ReactNode {
  const { account, hasToken } = useWallet();
  const { data, error, refetch } = useQuery({
    queryKey: ['packs', 'kinds'],
    queryFn: ({ signal }) => callFunction(listKinds, { action: 'kinds' }, { signal }),
  });
  return (
    <Section title="Packs" level={1} tone="sky">
      {data?.map((kind) => <Kind key={kind.template_id} kind={kind} />) ?? (
        <Card>
          {error ? (
            <ErrorState title={error.message} onRetry={() => void refetch()} />
          ) : (
            <LoadingState>Loading the odds…</LoadingState>
          )}
        </Card>
      )}
      {account && hasToken && <OpenedPacks account={account} />}
    </Section>
  );
}
