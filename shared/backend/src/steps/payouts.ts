import { defineStep } from '../worker/step';
import { requireSigningAllowed } from '../controls/controls';
import { checkPayoutsIfDue } from '../outbox/check-payouts';

export default defineStep({
  order: 3,
  async run(deps) {
    await checkPayoutsIfDue(deps);
    await requireSigningAllowed(deps.db);
  },
});
