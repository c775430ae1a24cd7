import { formatAmount } from '@bananas/domain/amount';
import { formatDuration } from '@bananas/domain/format-time';
import type {
  ControlsAnswer,
  FundsAnswer,
  HealthAnswer,
  QueueAnswer,
} from '@bananas/domain/wire/admin';
import { isLow } from '../health/resource-level';
import { SWITCHES } from '../controls/switches';

const FEW_DAYS = 14;
const WORKER_SILENCE_SECONDS = 120;

export interface Views {
  controls: ControlsAnswer | undefined;
  funds: FundsAnswer | undefined;
  health: HealthAnswer | undefined;
  queue: QueueAnswer | undefined;
}

function* inFunds({ treasury, pool }: FundsAnswer): Generator<string> {
  if ('unknown' in treasury) yield "The treasury's balance is unknown.";
  else if (treasury.spare_units < 0n) {
    yield `The treasury is ${formatAmount(-treasury.spare_units, 2)} BANANAS short. Top it up.`;
  } else if (treasury.days_left !== null && treasury.days_left < FEW_DAYS) {
    yield `The treasury runs out within ${FEW_DAYS} days. Top it up.`;
  }
  if (pool.room < pool.size / 100) yield 'The pool is all but reserved: new stakes may be refused.';
}

function* inHealth(health: HealthAnswer): Generator<string> {
  const { unknown_payouts, signers, indexes, follower, worker } = health;
  if (unknown_payouts.length > 0) {
    yield 'Signing has stopped: the chain shows payouts that the database does not know.';
  }
  for (const { role, resources } of signers) {
    if ('unknown' in resources) continue;
    if (isLow(resources.cpu)) yield `The ${role} is low on CPU.`;
    if (isLow(resources.ram)) yield `The ${role} is low on RAM.`;
  }
  if (indexes.every(({ lag }) => typeof lag !== 'number')) yield "The index's lag is unknown.";
  if (follower.lag > follower.limit) yield 'The worker is behind the chain, so claims are waiting.';

  const silence = Math.min(...worker.map((step) => step.seconds_ago));
  if (worker.length === 0) yield 'The worker has never run. Check its schedule.';
  else if (silence > WORKER_SILENCE_SECONDS) {
    yield `The worker last ran ${formatDuration(silence)} ago. Check its schedule.`;
  }
  const failing = worker.filter(({ error }) => error).map(({ step }) => step);
  if (failing.length > 0) yield `The worker is failing at: ${failing.join(', ')}.`;
}

function* inQueue({ items }: QueueAnswer): Generator<string> {
  const stuck = items.filter((item) => item.stuck).length;
  if (stuck > 0) yield `${stuck} ${stuck === 1 ? 'job or order is' : 'jobs or orders are'} stuck.`;
}

function* inControls(controls: ControlsAnswer): Generator<string> {
  for (const { field, activity } of SWITCHES) if (controls[field]) yield `Paused: ${activity}.`;
  const cap = controls.daily_withdrawal_cap_units;
  if (cap !== null && controls.withdrawn_units >= cap) yield 'The daily withdrawal cap is used up.';
}

/** What needs the operator, in the views that have loaded. */
export function findProblems({ controls, funds, health, queue }: Views): string[] {
  return [
    health && inHealth(health),
    funds && inFunds(funds),
    queue && inQueue(queue),
    controls && inControls(controls),
  ].flatMap((problems) => [...(problems ?? [])]);
}
