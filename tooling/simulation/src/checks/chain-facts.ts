import { parseQuantity } from '@bananas/domain/amount';
import * as v from 'valibot';
import type { Transaction } from '../../chain/chain';
import { actionData } from '../../chain/contracts';
import { Burned, Minted, Transferred } from '../../nft-index/contract-logs';
import type { World } from '../../world';

interface Placed {
  txid: string;
  block: number;
}

export interface TokenTransfer extends Placed {
  from: string;
  to: string;
  units: bigint | undefined;
  memo: string;
}

export interface Mint extends Placed {
  owner: string;
  templateId: number;
}

/** An NFT going to `to`: by a mint when `from` is null, by a burn when `to` is. */
export interface Move extends Placed {
  from: string | null;
  to: string | null;
  /** In seconds on the game's clock. */
  at: number;
}

/** What really happened, read from the transactions that the chain kept. */
export interface ChainFacts {
  /** Only those that were broadcast, which leaves out the funding of accounts. */
  transfers: TokenTransfer[];
  mints: Mint[];
  /** By NFT id, oldest first. */
  moves: Map<string, Move[]>;
}

const Transfer = v.object({
  from: v.string(),
  to: v.string(),
  quantity: v.string(),
  memo: v.string(),
});
const MintedAsset = v.object({ ...Minted.entries, asset_id: v.string() });
const BurnedAsset = v.object({ ...Burned.entries, asset_owner: v.string() });

function read(facts: ChainFacts, world: World, transaction: Transaction): void {
  const { id: txid, block, gameTime, broadcast, traces } = transaction;
  function move(id: string | number, from: string | null, to: string | null): void {
    const earlier = facts.moves.get(`${id}`) ?? [];
    facts.moves.set(`${id}`, [...earlier, { txid, block, from, to, at: gameTime / 1000 }]);
  }

  for (const { action } of traces) {
    if (action.account === world.tokenContract && broadcast) {
      const { quantity, ...transfer } = v.parse(Transfer, actionData(action));
      facts.transfers.push({ txid, block, ...transfer, units: parseQuantity(quantity) });
    } else if (action.name === 'logmint') {
      const log = v.parse(MintedAsset, actionData(action));
      const { new_asset_owner: owner, template_id: templateId } = log;
      if (broadcast) facts.mints.push({ txid, block, owner, templateId });
      move(log.asset_id, null, owner);
    } else if (action.name === 'logtransfer') {
      const { asset_ids, from, to } = v.parse(Transferred, actionData(action));
      for (const id of asset_ids) move(id, from, to);
    } else if (action.name === 'logburnasset') {
      const { asset_id, asset_owner } = v.parse(BurnedAsset, actionData(action));
      move(asset_id, asset_owner, null);
    }
  }
}

export function readChainFacts(world: World): ChainFacts {
  const facts = { transfers: [], mints: [], moves: new Map() };
  for (const transaction of world.chain.transactions) read(facts, world, transaction);
  return facts;
}
