import { CodedError } from '@bananas/domain/errors';
import { formatDuration } from '@bananas/domain/text/format-time';
import { TimeAnswer } from '@bananas/domain/wire/wallet-auth';
import { callFunction } from '@bananas/host';

/**
 * Half an hour, and a margin for the call's own delay. A request lives as much longer as the clock
 * is fast, and the chain lets none live over an hour.
 */
const MAX_CLOCK_ERROR_MS = 30 * 60_000 + 20_000;

/** How far this device's clock is ahead of the backend's, in milliseconds. Throws if too far off. */
export async function checkDeviceClock(): Promise<number> {
  const askedAt = Date.now();
  const { now } = await callFunction('wallet-auth', {
    body: { action: 'time' },
    answer: TimeAnswer,
  });
  const clockError = (askedAt + Date.now()) / 2 - now;
  if (Math.abs(clockError) <= MAX_CLOCK_ERROR_MS) return clockError;

  const amount = formatDuration(Math.round(Math.abs(clockError) / 60_000) * 60);
  throw new CodedError(
    'clock_wrong',
    `This device’s clock is wrong: it is ${amount} ${clockError > 0 ? 'fast' : 'slow'}. Set its date, time and time zone automatically, then try again. Nothing was sent.`,
  );
}
