import { defineStep } from '../worker/step';
import { requireSigningAllowed } from '../controls/controls';
import { checkPayouts } from '../outbox/check-payouts';

export default defineStep({
  order: 3,
  async run(deps) {
    await checkPayouts(deps);
    await requireSigningAllowed(deps.db);
  },
});
