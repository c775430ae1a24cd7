import { toast } from '@bananas/host';
import { ACTION_NAMES, describeTally } from '../../contract/describe-results';
import type { StakeAction } from '../stakes/stake-action';
import type { Outcome } from './run-action';

export function toastOutcome({ type, stakes, all = false }: StakeAction, outcome: Outcome): void {
  const {
    done,
    stopped,
    failures: [failure],
  } = outcome;
  const description = failure?.reason;
  if (done > 0) {
    const text = describeTally(type, { ...outcome, total: stakes.length }, all);
    toast[failure || stopped ? 'info' : 'success'](text, { description });
  } else if (stopped) {
    return;
  } else if (!failure) {
    toast.info('Nothing to claim');
  } else if (type === 'claim' && !all && description) {
    toast.error(description);
  } else {
    toast.error(`${ACTION_NAMES[type]}${all ? ' all' : ''} failed`, { description });
  }
}
