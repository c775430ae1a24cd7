import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { getNewestAssets } from 'bananas/clients/nft-index/assets';
import { errorCode } from 'bananas/domain/errors';
import { FOLLOWS_HOLDINGS, getConfig, toast, useHoldingChanges, useSigner } from 'bananas/host';
import { Button } from 'bananas/ui/controls/button';
import { EmptyState, ErrorState, LoadingState } from 'bananas/ui/feedback/states';
import { NftCard } from 'bananas/ui/nfts/nft-card';
import type { ReactNode } from 'react';
import type { PackKind } from '../contract/packs';
import { openPack } from './open-pack';
import styles from './packs.module.css';

/** More take their place as these are opened. */
const SHOWN = 12;

export function HeldPacks({ owner, kind }: { owner: string; kind: PackKind }): ReactNode {
  const { collection, templates, indexHosts: hosts, ipfsGateways } = getConfig();
  const filter = { collection, templates, owner, templateIds: [kind.template_id] };
  const { data, error, refetch } = useQuery({
    queryKey: ['packs', 'held', owner, kind.template_id],
    queryFn: ({ signal }) => getNewestAssets({ hosts, signal }, filter, { limit: SHOWN }),
    meta: FOLLOWS_HOLDINGS,
    // The client has already tried every host.
    retry: false,
  });
  const { lost } = useHoldingChanges();
  const [sign, queries] = [useSigner(), useQueryClient()];
  const opening = useMutation({
    mutationFn: (id: string) => openPack(id, kind, sign),
    onError: (failure) => errorCode(failure) === 'cancelled' || toast.error(failure.message),
    onSettled: () => queries.invalidateQueries({ queryKey: ['packs'] }),
  });

  if (error) return <ErrorState title={error.message} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState>Looking for your packs…</LoadingState>;
  const held = data.filter(({ id }) => !lost.includes(id));
  if (held.length === 0) return <EmptyState title={`You have no ${kind.name}`} />;
  return (
    <div className={styles.cards}>
      {held.map(({ id, name, media }) => (
        <NftCard key={id} {...{ id, name, media }} rarity={undefined} gateways={ipfsGateways}>
          <Button
            variant="danger"
            size="small"
            disabled={opening.isPending}
            onClick={() => opening.mutate(id)}
          >
            Burn to open
          </Button>
        </NftCard>
      ))}
    </div>
  );
}
