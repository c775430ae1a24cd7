export const BLOCK_MS = 500;
/** A node shows a transaction's effects at once, and a producer takes it within this many blocks. */
export const LANDING_BLOCKS = 8;
