import { formatCount } from '@bananas/domain/text/format-count';

export function formatMs(milliseconds: number): string {
  return `${formatCount(Math.round(milliseconds))} ms`;
}
