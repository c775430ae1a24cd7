import { readControls } from '../controls/controls';
import { defineCheck } from '../health/check';

export default defineCheck({
  title: 'Unknown payouts',
  remedy: 'Run "bananas audit". Unless you have restored a backup, replace the hot key at once.',
  async run({ db }) {
    const { unknown_payouts: count } = await readControls(db);
    if (count === 0) return undefined;
    const payouts = count === 1 ? 'an unknown payout' : `${count} unknown payouts`;
    const sentence = `Signing has stopped: the chain shows ${payouts}, which this database never made.`;
    return { sentence, causes: ['unknown_payouts'] };
  },
});
