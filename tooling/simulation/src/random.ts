import { createHash } from 'node:crypto';

/** The same seed gives the same choices, on any machine. */
export class Random {
  private block = Buffer.alloc(0);
  private blocks = 0;

  constructor(private readonly seed: string) {}

  bytes(length: number): Buffer {
    if (this.block.length < length) {
      const stream = createHash('shake256', { outputLength: length + 4096 });
      this.block = stream.update(`${this.seed} ${this.blocks++}`).digest();
    }
    const taken = this.block.subarray(0, length);
    this.block = this.block.subarray(length);
    return taken;
  }

  fraction(): number {
    return this.bytes(6).readUIntLE(0, 6) / 2 ** 48;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.between(0, items.length - 1)];
  }

  /** Up to `count` different items. */
  some<T>(items: readonly T[], count: number): T[] {
    const picked = Array.from({ length: count }, () => this.pick(items));
    return [...new Set(picked)].filter((item) => item !== undefined);
  }

  weighted<T>(choices: readonly (readonly [weight: number, item: T])[]): T {
    let left = this.fraction() * choices.reduce((sum, [weight]) => sum + weight, 0);
    for (const [weight, item] of choices) if ((left -= weight) < 0) return item;
    throw new Error('There is nothing to choose from');
  }
}
