/** `15,000`, grouped as amounts are, whatever the reader's locale. */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}
