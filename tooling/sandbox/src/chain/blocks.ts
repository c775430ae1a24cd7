import { createHash } from 'node:crypto';

const BLOCK_MS = 500;
/** High enough that there are always blocks behind the head to refer to. */
const FIRST_BLOCK = 1000;

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** The chain writes UTC without saying so. */
export function chainTime(ms: number): string {
  return new Date(ms).toISOString().slice(0, -1);
}

/** A block every half second since `startedAt`. Nothing produces them: they follow from the time. */
export class Blocks {
  private readonly startedAt: number;
  /** The first block that each fork replaced. */
  private readonly forks: number[] = [];

  constructor(startedAt: number) {
    this.startedAt = startedAt - (startedAt % BLOCK_MS);
  }

  numberAt(time: number): number {
    return FIRST_BLOCK + Math.floor((time - this.startedAt) / BLOCK_MS);
  }

  timeOf(block: number): number {
    return this.startedAt + (block - FIRST_BLOCK) * BLOCK_MS;
  }

  idOf(block: number): string {
    const branch = this.forks.findLastIndex((first) => first <= block);
    const hash = sha256(`${this.startedAt} ${branch} ${block}`);
    return block.toString(16).padStart(8, '0') + hash.slice(8);
  }

  /** What a transaction that refers to this block gives as `ref_block_prefix`. */
  prefixOf(block: number): number {
    return Buffer.from(this.idOf(block), 'hex').readUInt32LE(8);
  }

  replaceFrom(block: number): void {
    this.forks.push(block);
  }
}
