import { defineStep } from '@bananas/backend/worker/step';
import { verifyStakes } from '../verify-stakes';

export default defineStep({
  order: 20,
  run: verifyStakes,
});
