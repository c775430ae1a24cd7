import { followBlocks } from '../follower/follow-blocks';
import { defineStep } from '../worker/step';

// The outbox's steps come first, so that no feature's slow step holds up a payout.
export default defineStep({ order: 2, run: followBlocks });
