import { useQuery } from '@tanstack/react-query';
import { checkDraws } from 'bananas/clients/draws/check-draws';
import { readPromise } from 'bananas/clients/draws/saved-promise';
import { templatesQuery } from 'bananas/clients/inventory/templates-query';
import type { Order, Proof } from 'bananas/domain/wire/order';
import { callFunction, FOLLOWS_HOLDINGS, getConfig } from 'bananas/host';
import { Button } from 'bananas/ui/controls/button';
import { Notice } from 'bananas/ui/feedback/notice';
import { ErrorState, LoadingState } from 'bananas/ui/feedback/states';
import { Card } from 'bananas/ui/layout/card';
import { Row } from 'bananas/ui/layout/layout';
import { NftCard } from 'bananas/ui/nfts/nft-card';
import { VerifyDialog } from 'bananas/ui/nfts/verify-dialog';
import { type ReactNode, useState } from 'react';
import { listOpened } from '../contract/packs';
import styles from './packs.module.css';

const isUnderway = ({ step }: Order): boolean => ['payment', 'draw', 'mint'].includes(step);

function Verify({ order, proof }: { order: Order; proof: Proof }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const saved = readPromise(order.order_id);
  const checks = useQuery({
    queryKey: ['packs', 'verify', order.order_id],
    queryFn: () => checkDraws({ hosts: getConfig().chainHosts }, order, proof, saved),
    enabled: isOpen,
    retry: false,
  });
  return (
    <Row>
      <Button variant="secondary" onClick={() => setIsOpen(true)}>
        Verify
      </Button>
      {isOpen && (
        <VerifyDialog
          {...{ checks, proof }}
          wasSaved={Boolean(saved)}
          onClose={() => setIsOpen(false)}
        />
      )}
    </Row>
  );
}

function Opened({ order }: { order: Order }): ReactNode {
  const config = getConfig();
  const won = order.prizes.filter(({ tx }) => tx);
  const ids = won.flatMap(({ template_id }) => template_id ?? []);
  const { data: templates } = useQuery(templatesQuery({ hosts: config.indexHosts }, config, ids));
  return (
    <Card title={order.title} level={2}>
      {order.notice && <Notice tone="warning">{order.notice}</Notice>}
      {isUnderway(order) && <LoadingState>Opening. You can leave this page.</LoadingState>}
      <div className={styles.cards}>
        {won.map(({ tx, template_id, rarity }) => {
          const { name = 'Banana', media = {} } =
            templates?.find(({ id }) => id === template_id) ?? {};
          return (
            <NftCard
              key={tx}
              {...{ name, media }}
              rarity={rarity ?? undefined}
              gateways={config.ipfsGateways}
            />
          );
        })}
      </div>
      {order.proof && <Verify order={order} proof={order.proof} />}
    </Card>
  );
}

export function OpenedPacks({ account }: { account: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['packs', 'opened', account],
    queryFn: ({ signal }) => callFunction(listOpened, { action: 'opened' }, { signal }),
    refetchInterval: ({ state }) => Boolean(state.data?.orders.some(isUnderway)) && 5000,
    meta: FOLLOWS_HOLDINGS,
  });
  if (!error) return data?.orders.map((order) => <Opened key={order.order_id} order={order} />);
  return (
    <Card>
      <ErrorState title={error.message} onRetry={() => void refetch()} />
    </Card>
  );
}
