import { CodedError } from '@bananas/domain/errors';

/** The game's clock is either so far ahead of the real one, or stopped. */
export type ClockSetting = { offset: number } | { frozenAt: number };

/** Times are in milliseconds. The game's clock never goes back. */
export interface Clock {
  real: () => number;
  game: () => number;
  /** Waits on the real clock. */
  sleep: (ms: number) => Promise<void>;
  advance: (seconds: number) => void;
  freeze: (frozen: boolean) => void;
  readonly frozen: boolean;
}

/** Later dates need a fifth digit for their year, which few parsers take. */
const END_OF_TIME = Date.UTC(9999, 0);

export function createClock(
  { real, sleep }: Pick<Clock, 'real' | 'sleep'>,
  initial: ClockSetting | undefined,
  save: (setting: ClockSetting) => void,
): Clock {
  let setting = initial ?? { offset: 0 };
  const game = (): number => ('frozenAt' in setting ? setting.frozenAt : real() + setting.offset);
  function set(time: number, frozen: boolean): void {
    setting = frozen ? { frozenAt: time } : { offset: time - real() };
    save(setting);
  }
  return {
    real,
    game,
    sleep,
    advance(seconds) {
      const time = game() + Math.round(seconds * 1000);
      if (!(seconds >= 0 && time < END_OF_TIME)) {
        const message = 'The clock only moves forward, and no further than the year 9999';
        throw new CodedError('invalid_request', message, { status: 400 });
      }
      set(time, 'frozenAt' in setting);
    },
    freeze: (frozen) => set(game(), frozen),
    get frozen() {
      return 'frozenAt' in setting;
    },
  };
}
