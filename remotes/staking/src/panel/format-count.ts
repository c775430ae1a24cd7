/** A count over a list that is not whole yet reads `1,500+`. */
export function formatCount(count: number, whole = true): string {
  return count.toLocaleString('en-US') + (whole ? '' : '+');
}
