import { toast } from '@bananas/host';
import { ACTION_NAMES, describeRest, describeTally } from '../../contract/describe-results';
import type { StakeAction } from '../stakes/stake-action';
import type { Outcome } from './run-action';

export function toastOutcome({ type, stakes, all = false }: StakeAction, outcome: Outcome): void {
  const {
    done,
    stopped,
    failures: [failure],
  } = outcome;
  const description = failure?.reason;
  // The host has spoken of the batch that stopped the run, and a notice has the tally.
  if (stopped) return;
  if (done > 0) {
    const tally = { ...outcome, total: stakes.length };
    toast[failure ? 'info' : 'success'](describeTally(type, tally, all), {
      description: describeRest(type, tally, description),
    });
  } else if (!failure) {
    toast.info('Nothing to claim');
  } else if (type === 'claim' && !all && description) {
    toast.error(description);
  } else {
    toast.error(`${ACTION_NAMES[type]}${all ? ' all' : ''} failed`, { description });
  }
}
