export const BLOCK_MS = 500;
