import { templatesQuery } from '@bananas/clients/inventory/templates-query';
import type { NftMedia } from '@bananas/domain/nfts/media';
import type { Order } from '../../contract/orders';
import { getConfig } from '@bananas/host';
import { useQuery } from '@tanstack/react-query';
import { index } from '../chain/connections';

/** From the template, because the index may not list the new NFT yet. */
export function useMinted({ kind, template_id }: Order): { name: string; media: NftMedia } {
  const ids = template_id ? [template_id] : [];
  const { data } = useQuery(templatesQuery(index(), getConfig(), ids));
  return data?.[0] ?? { name: kind === 'pass' ? 'Breed Pass' : 'Banana', media: {} };
}
