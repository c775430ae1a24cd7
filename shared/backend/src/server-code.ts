import type { ActivitySource } from './activity-source';
import type { Handler } from './deps';
import type { FeatureSettings } from './feature-settings';
import type { BlockWaiter, Watcher } from './follower/follower-parts';
import type { Check } from './health/check';
import type { HistorySource } from './history-source';
import type { Step } from './worker/step';

/** What features hand to the platform: each key is a folder of a `server`, with a file a part. */
export interface Parts {
  settings: Readonly<Record<string, FeatureSettings>>;
  steps: Readonly<Record<string, Step>>;
  watchers: Readonly<Record<string, Watcher>>;
  waiters: Readonly<Record<string, BlockWaiter>>;
  checks: Readonly<Record<string, Check>>;
  activity: Readonly<Record<string, ActivitySource>>;
  history: Readonly<Record<string, HistorySource>>;
}

/** The platform's functions that run parts. Any other holds only its own feature's settings. */
export const PARTS_RUN_BY: Readonly<Record<string, readonly (keyof Parts)[]>> = {
  worker: ['settings', 'steps', 'watchers', 'waiters', 'checks'],
  activity: ['activity'],
  history: ['history'],
};

export const NO_PARTS: Parts = {
  settings: {},
  steps: {},
  watchers: {},
  waiters: {},
  checks: {},
  activity: {},
  history: {},
};

/** The default exports of the files in those folders, by file name. */
export interface ServerCode extends Parts {
  functions: Readonly<Record<string, Handler>>;
}
