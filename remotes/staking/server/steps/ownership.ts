import { defineStep } from '@bananas/backend';
import { hasStakesToVerify, verifyStakes } from '../verify-stakes';

export default defineStep({
  order: -1,
  run: verifyStakes,
  hasWork: hasStakesToVerify,
});
