import { defineStep } from '@bananas/backend';
import { followTransfers } from '../follow-transfers';

// It runs first: the others work on what it has found.
export default defineStep({
  order: -2,
  run: followTransfers,
});
