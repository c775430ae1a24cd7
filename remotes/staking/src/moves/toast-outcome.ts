import { toDecimal } from '@bananas/domain/amount';
import { toast } from '@bananas/host';
import type { Move } from './move';
import type { Outcome } from './run-move';

const NAMES = { stake: 'Stake', claim: 'Claim', unstake: 'Unstake' };

function successText({ action, stakes, all }: Move, { done, credited }: Outcome): string {
  const share = `${done} / ${stakes.length}`;
  if (action === 'claim') {
    return `Claimed ${toDecimal(credited, 6)} BANANAS${all ? ` from ${share} stakes` : ''}`;
  }
  const verb = action === 'stake' ? 'Staked' : 'Unstaked';
  return all ? `${verb} ${share} NFTs` : `${verb} successfully`;
}

export function toastOutcome(move: Move, outcome: Outcome): void {
  const [setback] = outcome.setbacks;
  const description = setback?.reason;
  if (outcome.done > 0) {
    toast[setback ? 'info' : 'success'](successText(move, outcome), { description });
  } else if (!setback) {
    toast.info('Nothing to claim');
  } else if (move.action === 'claim' && !move.all && description) {
    toast.error(description);
  } else {
    toast.error(`${NAMES[move.action]}${move.all ? ' all' : ''} failed`, { description });
  }
}
