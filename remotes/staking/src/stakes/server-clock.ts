import { useSyncExternalStore } from 'react';
import { toSeconds } from './active-stake';

/** The game's clock less `performance.now()`. The device's own date may be wrong, so it is never read. */
export type ClockOffset = number;

/** The server reports whole seconds, so readings this close are the same clock. */
const JITTER_MS = 2000;

/** Latency makes every reading too early, so keep the later of two close ones. */
export function readClock(serverTime: number, known: ClockOffset = Infinity): ClockOffset {
  const offset = serverTime - performance.now();
  return Math.abs(offset - known) < JITTER_MS ? Math.max(known, offset) : offset;
}

export function serverNow(offset: ClockOffset): number {
  return toSeconds(performance.now() + offset);
}

const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

function onEachSecond(listener: () => void): () => void {
  listeners.add(listener);
  timer ??= setInterval(() => listeners.forEach((notify) => notify()), 1000);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}

/** Renders its caller every second, so keep it to the small components that show a moving figure. */
export function useServerNow(offset: ClockOffset): number {
  return useSyncExternalStore(onEachSecond, () => serverNow(offset));
}
