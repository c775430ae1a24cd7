import { createStore, get, update, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { Connection } from '../connection';
import type { Wallet } from './drop-departed';
import type { Snapshot } from './fingerprint';
import { packNfts, unpackNfts } from './pack-nfts';

// The copy on the device only saves time. Whatever goes wrong with it, the index is read instead.

/** Remotes of different releases share the store, so a record's new shape takes a new number. */
const FORMAT = 1;
/** An NFT's own name or picture may be edited, which no fingerprint shows. */
const KEPT_MS = 7 * 86_400_000;
/** Storage that is blocked may never answer. */
const PATIENCE_MS = 1000;

const Heading = v.object({
  /** When the first of the copies that led to this one was made. */
  since: v.number(),
  source: v.string(),
  fingerprint: v.object({
    count: v.number(),
    latestId: v.optional(v.string()),
    latestBlock: v.number(),
  }),
  nfts: v.unknown(),
});

let opened: UseStore | undefined;
const inventories = (): UseStore => (opened ??= createStore('bananas-inventories', 'wallets'));

const keyOf = ({ collection, owner }: Wallet): string => `${FORMAT}/${collection}/${owner}`;

/** Other hosts may serve another chain, and other template ids give NFTs other roles. */
const sourceOf = ({ hosts }: Connection, { templates }: Wallet): string =>
  JSON.stringify([hosts, templates]);

function ifUsable(record: unknown, source: string): v.InferOutput<typeof Heading> | undefined {
  const { success, output } = v.safeParse(Heading, record);
  const isUsable =
    success && output.source === source && Math.abs(Date.now() - output.since) < KEPT_MS;
  return isUsable ? output : undefined;
}

/** The wallet as it was on an earlier visit. Nothing says that it still is. */
export async function readStored(index: Connection, wallet: Wallet): Promise<Snapshot | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const givenUp = new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MS)));
    const found = await Promise.race([get<unknown>(keyOf(wallet), inventories()), givenUp]);
    const record = ifUsable(found, sourceOf(index, wallet));
    if (!record) return undefined;
    const { count, latestId, latestBlock } = record.fingerprint;
    const nfts = unpackNfts(record.nfts);
    const fingerprint = { count, latestId, latestBlock };
    return nfts.length === count ? { nfts, fingerprint } : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

export async function store(
  index: Connection,
  wallet: Wallet,
  { nfts, fingerprint }: Snapshot,
): Promise<void> {
  // The index numbers a mint a little later. The older copy has the next visit read it again.
  if (nfts.some(({ templateId, mint }) => templateId !== null && !mint)) return;
  const source = sourceOf(index, wallet);
  const replace = (older: unknown): v.InferInput<typeof Heading> => ({
    since: ifUsable(older, source)?.since ?? Date.now(),
    source,
    fingerprint,
    nfts: packNfts(nfts),
  });
  try {
    await update<unknown>(keyOf(wallet), replace, inventories());
  } catch {
    // Full or blocked. The older copy, if any, is as good a start as it was.
  }
}
