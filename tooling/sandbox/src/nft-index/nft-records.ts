import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import * as v from 'valibot';
import type { PackedAction, Trace } from '../chain/actions';
import type { Follower, Transaction } from '../chain/chain';
import { actionData } from '../chain/contracts';
import * as logs from './contract-logs';

type Data = Record<string, unknown>;

/** Times in the index are on the game's clock. */
export interface Stamp {
  revision: number;
  block: number;
  time: number;
}

export interface TemplateRecord {
  id: number;
  collection: string;
  schema: string;
  log: v.InferOutput<typeof logs.NewTemplate>;
  issued: number;
  created: Stamp;
}

export interface AssetState {
  /** Null once burned. */
  owner: string | null;
  previousOwner: string | undefined;
  mutableData: Data;
  transferred: Stamp;
  updated: Stamp;
}

export interface AssetRecord {
  id: number;
  collection: string;
  schema: string;
  template: TemplateRecord | undefined;
  templateMint: number;
  immutableData: Data;
  minted: Stamp;
  /** Oldest first, so that a host that lags can show an earlier one. */
  states: AssetState[];
}

export interface TransferRecord {
  id: number;
  txid: string;
  log: v.InferOutput<typeof logs.Transferred>;
  assets: AssetRecord[];
  created: Stamp;
}

export interface OfferRecord {
  log: v.InferOutput<typeof logs.NewOffer>;
  created: Stamp;
  closed?: { state: number; stamp: Stamp } | undefined;
}

/** By the action that ends an offer. 0 is pending, and 1 an offer whose NFTs have moved. */
const OFFER_STATES: Record<string, number> = { acceptoffer: 3, declineoffer: 4, canceloffer: 5 };

type Undo = () => void;

function mintedId(action: PackedAction): number {
  return Number(Buffer.from(action.data.slice(0, 16), 'hex').readBigUInt64LE());
}

function added<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): Undo {
  map.set(key, value);
  return () => map.delete(key);
}

/** What an index learns from the contract's log actions, and unlearns in a fork. */
export class NftRecords implements Follower {
  readonly collections = new Map<string, Data>();
  /** By `collection/schema`. */
  readonly schemas = new Map<string, Data>();
  readonly templates = new Map<number, TemplateRecord>();
  /** In the order of their ids. */
  readonly assets = new Map<number, AssetRecord>();
  readonly burned = new Map<number, AssetRecord>();
  readonly transfers: TransferRecord[] = [];
  readonly offers = new Map<number, OfferRecord>();
  /** What each account has ever held, in the order of their ids. A host that lags may still list any. */
  readonly everHeld = new Map<string, AssetRecord[]>();
  private readonly undos = new WeakMap<Transaction, Undo[]>();
  private lastMint: { rest: string; log: v.InferOutput<typeof logs.Minted> } | undefined;

  add(transaction: Transaction): void {
    const { id, revision, block, gameTime: time, traces } = transaction;
    const stamp = { revision, block, time };
    const own = traces.filter(({ action }) => action.account === NFT_CONTRACT);
    this.undos.set(
      transaction,
      own.flatMap((trace) => this.follow(trace, stamp, id)),
    );
  }

  remove(transaction: Transaction): void {
    for (const undo of this.undos.get(transaction)?.toReversed() ?? []) undo();
  }

  mintedIn({ traces }: Transaction): string[] {
    return traces
      .filter(({ action }) => action.account === NFT_CONTRACT && action.name === 'logmint')
      .map(({ action }) => String(mintedId(action)));
  }

  private follow({ action, sequence }: Trace, stamp: Stamp, txid: string): Undo[] {
    const created = { created_at_block: `${stamp.block}`, created_at_time: `${stamp.time}` };
    switch (action.name) {
      case 'createcol': {
        const { data, ...log } = v.parse(logs.NewCollection, actionData(action));
        const collection = { name: null, img: null, ...data, ...log, ...created };
        return [added(this.collections, log.collection_name, collection)];
      }
      case 'createschema': {
        const log = v.parse(logs.NewSchema, actionData(action));
        const schema = { schema_name: log.schema_name, format: log.schema_format, ...created };
        return [added(this.schemas, `${log.collection_name}/${log.schema_name}`, schema)];
      }
      case 'lognewtempl': {
        const log = v.parse(logs.NewTemplate, actionData(action));
        const { template_id: id, collection_name: collection, schema_name: schema } = log;
        return [
          added(this.templates, id, { id, collection, schema, log, issued: 0, created: stamp }),
        ];
      }
      case 'logmint':
        return [this.mint(action, stamp)];
      case 'logtransfer': {
        const log = v.parse(logs.Transferred, actionData(action));
        const assets = log.asset_ids.map((id) => this.asset(id));
        this.transfers.push({ id: sequence, txid, log, assets, created: stamp });
        return [
          () => this.transfers.pop(),
          ...assets.flatMap((each) => [changeOwner(each, log.to, stamp), this.hold(log.to, each)]),
        ];
      }
      case 'logburnasset': {
        const asset = this.asset(v.parse(logs.Burned, actionData(action)).asset_id);
        return [added(this.burned, asset.id, asset), changeOwner(asset, null, stamp)];
      }
      case 'logsetdata': {
        const log = v.parse(logs.DataSet, actionData(action));
        return [update(this.asset(log.asset_id), { mutableData: log.new_data, updated: stamp })];
      }
      case 'lognewoffer': {
        const log = v.parse(logs.NewOffer, actionData(action));
        return [added(this.offers, log.offer_id, { log, created: stamp })];
      }
      default: {
        const state = OFFER_STATES[action.name];
        const offer =
          state && this.offers.get(v.parse(logs.ClosedOffer, actionData(action)).offer_id);
        if (!state || !offer) return [];
        offer.closed = { state, stamp };
        return [() => (offer.closed = undefined)];
      }
    }
  }

  private asset(id: number): AssetRecord {
    const asset = this.assets.get(id);
    if (!asset) throw new Error(`The index missed the mint of ${id}`);
    return asset;
  }

  private hold(owner: string, asset: AssetRecord): Undo {
    const held = this.everHeld.get(owner) ?? [];
    this.everHeld.set(owner, held);
    const place = held.findLastIndex(({ id }) => id <= asset.id) + 1;
    if (held[place - 1] === asset) return () => undefined;
    held.splice(place, 0, asset);
    return () => held.splice(place, 1);
  }

  private mint(action: PackedAction, stamp: Stamp): Undo {
    // Decoding is slow, and the mints of a large wallet differ only in the id that they start with.
    const rest = action.data.slice(16);
    if (this.lastMint?.rest !== rest) {
      this.lastMint = { rest, log: v.parse(logs.Minted, actionData(action)) };
    }
    const { log } = this.lastMint;
    const id = mintedId(action);
    const template = this.templates.get(log.template_id);
    const asset: AssetRecord = {
      id,
      collection: log.collection_name,
      schema: log.schema_name,
      template,
      templateMint: template ? ++template.issued : 0,
      immutableData: log.immutable_data,
      minted: stamp,
      states: [
        {
          owner: log.new_asset_owner,
          previousOwner: undefined,
          mutableData: log.mutable_data,
          transferred: stamp,
          updated: stamp,
        },
      ],
    };
    this.assets.set(id, asset);
    const release = this.hold(log.new_asset_owner, asset);
    return () => {
      release();
      this.assets.delete(id);
      if (template) template.issued--;
    };
  }
}

function update({ states }: AssetRecord, change: Partial<AssetState>): Undo {
  states.push(...states.slice(-1).map((last) => ({ ...last, ...change })));
  return () => states.pop();
}

function changeOwner(asset: AssetRecord, owner: string | null, stamp: Stamp): Undo {
  const previousOwner = asset.states.at(-1)?.owner ?? undefined;
  return update(asset, { owner, previousOwner, transferred: stamp, updated: stamp });
}
