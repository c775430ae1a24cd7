import type { ChecksAnswer } from '@bananas/domain/wire/operator';
import type { ControlsAnswer } from '../../contract/admin';
import { RESTING_REFRESH_SECONDS } from '../api/resting';
import { REFRESH_SECONDS } from '../api/views';
import { listSwitches } from '../controls/switches';

export interface Verdict {
  state: 'well' | 'attention' | 'checking' | 'unknown';
  lines: string[];
}

interface View<Data = unknown> {
  data: Data | undefined;
  isError: boolean;
  dataUpdatedAt: number;
}

interface Views {
  checks: View<ChecksAnswer>;
  controls: View<ControlsAnswer>;
  /** Their figures are not judged here. That is the checks' work. */
  others: readonly View[];
}

function* inChecks({ checks, webhook }: ChecksAnswer): Generator<string> {
  for (const { problem } of checks) if (problem) yield problem;
  if (webhook?.error) {
    yield `Alerts are not reaching the webhook. ${webhook.error} Check ALERT_WEBHOOK_URL.`;
  }
}

/** These are the operator's own choices, so they are no health check, but they stop players. */
function* inControls(controls: ControlsAnswer): Generator<string> {
  for (const { name, paused } of listSwitches(controls)) if (paused) yield `Paused: ${name}.`;
  const cap = controls.daily_withdrawal_cap_units;
  if (cap !== null && controls.withdrawn_units >= cap) yield 'The daily withdrawal cap is used up.';
}

/** All is well only if the server's checks say so, and said so a moment ago. */
export function reachVerdict(
  { checks, controls, others }: Views,
  now: number,
  isResting: boolean,
): Verdict {
  function isLost(view: View): boolean {
    const seconds = isResting && view !== checks ? RESTING_REFRESH_SECONDS : REFRESH_SECONDS;
    // Two refreshes have been missed.
    return view.isError || (view.data !== undefined && now - view.dataUpdatedAt > 2500 * seconds);
  }
  const lines = [
    ...(checks.data ? inChecks(checks.data) : []),
    ...(controls.data ? inControls(controls.data) : []),
  ];
  if (isLost(checks)) {
    const warning = 'The server is not answering, so what this page shows may be out of date.';
    return { state: 'unknown', lines: [warning, ...lines] };
  }
  const views = [checks, controls, ...others];
  if (views.some(isLost)) lines.push('Some figures below could not be read, or are out of date.');
  if (lines.length > 0) return { state: 'attention', lines };
  return { state: views.every(({ data }) => data) ? 'well' : 'checking', lines };
}
