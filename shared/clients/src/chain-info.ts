export interface BlockRef {
  id: string;
  number: number;
  /** In milliseconds. */
  time: number;
}

export interface ChainInfo {
  chainId: string;
  head: BlockRef;
  /** The last irreversible block. */
  final: BlockRef;
  /** The first block that the node can still give. Older nodes do not say. */
  oldestBlock?: number | undefined;
}
