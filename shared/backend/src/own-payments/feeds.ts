import { NULL_ACCOUNT } from '@bananas/domain/money/amount';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import type { Settings } from '../deps/settings';

/** One kind of payment, as history hosts list it. */
export interface Feed {
  /** Part of the key of each host's stored cursor. */
  name: string;
  /** An SQL condition for the orders that are paid so. */
  orders: string;
  query: { account: string; filter: string };
}

export function feedsOf({ TOKEN_CONTRACT }: Settings): Feed[] {
  return [
    {
      name: 'payments',
      orders: 'price > 0',
      query: { account: NULL_ACCOUNT, filter: `${TOKEN_CONTRACT}:transfer` },
    },
    // All of the chain's: a burn notifies no account of the game.
    {
      name: 'NFT burns',
      orders: 'price = 0',
      query: { account: NFT_CONTRACT, filter: `${NFT_CONTRACT}:burnasset` },
    },
  ];
}
