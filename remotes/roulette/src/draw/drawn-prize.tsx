import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import { loggedConnection } from '@bananas/clients/logged-connection';
import { formatAmount } from '@bananas/domain/money/amount';
import type { Drawn } from '../../contract/roulette';
import { getConfig, performanceLog } from '@bananas/host';
import { NftCard } from '@bananas/ui/nfts/nft-card';
import { useQuery } from '@tanstack/react-query';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './draw-dialog.module.css';

function DrawnNft({ nft }: { nft: Extract<Drawn, { type: 'nft' }> }): ReactNode {
  const config = getConfig();
  const index = loggedConnection('index', config.indexHosts, performanceLog);
  const { data } = useQuery(
    templatesQuery(index, config, nft.template_id ? [nft.template_id] : []),
  );
  return (
    <NftCard
      name={nft.name}
      id={nft.asset_id}
      rarity={nft.rarity ?? undefined}
      media={data?.[0]?.media ?? {}}
      gateways={config.ipfsGateways}
    />
  );
}

export function DrawnPrize({ drawn }: { drawn: Drawn }): ReactNode {
  if (drawn.type === 'nft') return <DrawnNft nft={drawn} />;
  return (
    <p className={styles.tokens} data-surface="light">
      <Coins />
      <strong>{formatAmount(drawn.amount_units)}</strong> BANANAS
    </p>
  );
}
