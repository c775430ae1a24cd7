import * as v from 'valibot';
import type { Connection } from '../connection';
import { queryIndex } from './query-index';

const MARKET_CONTRACT = 'atomicmarket';
const PENDING = 0;

/** A sale listing is an open offer of the NFT to the market's contract. The NFT stays in the wallet. */
export async function isForSale(index: Connection, owner: string, id: string): Promise<boolean> {
  const query = {
    sender: owner,
    recipient: MARKET_CONTRACT,
    asset_id: id,
    state: PENDING,
    limit: 1,
  };
  return (await queryIndex(index, 'offers', query, v.array(v.unknown()))).length > 0;
}
