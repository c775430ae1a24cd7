import type { Check } from '../health/check';
import type { Handler } from '../http/handle-call';
import type { FeatureSettings } from '../input/parse-settings';
import type { Step } from './step';

/** The default exports of the files in a feature's server folders, by folder and file name. */
export interface FeatureCode {
  functions?: Readonly<Record<string, Handler | readonly Handler[]>>;
  settings?: Readonly<Record<string, FeatureSettings>>;
  steps?: Readonly<Record<string, Step>>;
  checks?: Readonly<Record<string, Check>>;
  /** It has steps or checks, although this bundle leaves them out. */
  hasWorker?: boolean;
}

/** By feature, `platform` among them. */
export type ServerCode = Readonly<Record<string, FeatureCode>>;

export const SERVER_FOLDERS = ['functions', 'settings', 'steps', 'checks'] as const;

/** The function that runs a feature's steps and checks. */
export function workerOf(feature: string): string {
  return `${feature}-worker`;
}

export function settingsIn(code: ServerCode): FeatureSettings[] {
  return Object.values(code).flatMap(({ settings = {} }) => Object.values(settings));
}

export function hasStepsOrChecks({ steps, checks }: FeatureCode): boolean {
  return Object.keys({ ...steps, ...checks }).length > 0;
}
