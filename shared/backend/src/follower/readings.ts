import type { Block } from '@bananas/clients/chain/get-block';
import type { BlockRef } from '@bananas/clients/chain/get-info';
import type { Settings } from '../deps/settings';

/** A final block, as one host gave it. */
export interface Reading extends Block {
  host: string;
}

/** How many hosts must agree: two, unless the owner lists only one. An address is one host. */
export function quorumOf({ CHAIN_HOSTS, HISTORY_HOSTS }: Settings): number {
  return Math.min(new Set([...CHAIN_HOSTS, ...HISTORY_HOSTS]).size, 2);
}

export function isSameBlock(a: BlockRef, b: BlockRef): boolean {
  return a.number === b.number && a.id === b.id && a.time === b.time;
}

/** The first of these that `quorum` different hosts gave alike. */
export function findAgreed<Told extends BlockRef & { host: string }>(
  told: readonly Told[],
  quorum: number,
  isAlike: (a: Told, b: Told) => boolean = isSameBlock,
): Told | undefined {
  return told.find((one) => {
    const hosts = told.filter((other) => isAlike(one, other)).map(({ host }) => host);
    return new Set(hosts).size >= quorum;
  });
}

function hasSameContent(a: Reading, b: Reading): boolean {
  return isSameBlock(a, b) && a.transactionIds.join() === b.transactionIds.join();
}

/** What the chain hosts have said about final blocks, as far as it concerns the sought transactions. */
export class Readings {
  /** Only these settle anything. */
  readonly agreed = new Map<number, Block>();
  /** The agreed blocks, and the others with all that any host saw in them. They say where to look. */
  readonly heard = new Map<number, Block>();
  private readonly byNumber = new Map<number, Reading[]>();

  constructor(
    readonly quorum: number,
    private readonly txids: ReadonlySet<string>,
  ) {}

  of(number: number): readonly Reading[] {
    return this.byNumber.get(number) ?? [];
  }

  add(reading: Reading): void {
    const { number } = reading;
    const sought = reading.transactionIds.filter((txid) => this.txids.has(txid));
    const all = [...this.of(number), { ...reading, transactionIds: sought.toSorted() }];
    this.byNumber.set(number, all);
    const agreed = findAgreed(all, this.quorum, hasSameContent);
    if (agreed) this.agreed.set(number, agreed);
    const transactionIds = all.flatMap((each) => each.transactionIds);
    this.heard.set(number, agreed ?? { ...reading, transactionIds });
  }
}
