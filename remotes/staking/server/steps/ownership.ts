import { defineStep } from '@bananas/backend';
import { verifyStakes } from '../verify-stakes';

export default defineStep({
  order: -1,
  run: verifyStakes,
});
