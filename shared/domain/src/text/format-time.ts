type Moment = Date | string | number;

const DATE = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const CLOCK = { hour: '2-digit', minute: '2-digit' } as const;

/** `24 Jan 2027`, in the reader's time zone. */
export function formatDate(moment: Moment): string {
  return new Date(moment).toLocaleDateString('en-GB', DATE);
}

/** `24 Jan 2027, 14:05`, in the reader's time zone. */
export function formatDateTime(moment: Moment): string {
  return new Date(moment).toLocaleString('en-GB', { ...DATE, ...CLOCK });
}

/** The two largest units of a span, such as `29d 23h` or `2m 5s`. A span that is over is `0s`. */
export function formatDuration(seconds: number): string {
  const total = Math.max(0, Math.ceil(seconds));
  const parts = [
    `${Math.floor(total / 86_400)}d`,
    `${Math.floor(total / 3_600) % 24}h`,
    `${Math.floor(total / 60) % 60}m`,
    `${total % 60}s`,
  ];
  const largest = parts.findIndex((part) => !part.startsWith('0'));
  const shown = parts.slice(largest, largest + 2).filter((part) => !part.startsWith('0'));
  return shown.join(' ') || '0s';
}
