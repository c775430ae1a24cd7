import { defineStep } from '@bananas/backend/worker/step';
import { followTransfers } from '../follow-transfers';

// The step keeps the name that `game.worker_steps` and the admin answer have for it.
export default defineStep({
  order: 10,
  run: followTransfers,
});
