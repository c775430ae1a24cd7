import { defineStep } from '@bananas/backend';
import { followTransfers } from '../follow-transfers';
import { hasTransfersToRead } from '../follower-lag';

// It runs first: the others work on what it has found.
export default defineStep({
  order: -2,
  run: followTransfers,
  hasWork: hasTransfersToRead,
});
