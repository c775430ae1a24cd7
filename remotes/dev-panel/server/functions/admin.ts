import {
  handleCall,
  listOrders,
  operator,
  readBalance,
  readLedger,
  Refusal,
} from '@bananas/backend';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { LISTED_KINDS } from '@bananas/staking/contract/calls';
import { ACTION_CALL, GRANT_CALL, VIEW_CALL } from '../../contract/admin';
import { describeAccount } from '../describe-account';
import { describeControls } from '../describe-controls';
import { describeFunds } from '../describe-funds';
import { describeDays, describeHolders } from '../describe-growth';
import { describeHealth } from '../describe-health';

function switchesIn(change: Record<string, unknown>): Record<string, boolean> {
  const switches: Record<string, boolean> = {};
  for (const [name, value] of Object.entries(change)) {
    if (!name.endsWith('_paused') || value === undefined) continue;
    if (typeof value !== 'boolean')
      throw new Refusal(400, 'bad_request', `${name} must be true or false.`);
    switches[name] = value;
  }
  return switches;
}

export default [
  handleCall(VIEW_CALL, async (query, deps) => {
    if (!('view' in query)) return operator.listUsers(deps);
    switch (query.view) {
      case 'users':
        return operator.listUsers(deps);
      case 'controls':
        return describeControls(deps);
      case 'funds':
        return describeFunds(deps);
      case 'health':
        return describeHealth(deps);
      case 'checks':
        return operator.describeChecks(deps);
      case 'queue':
        return operator.describeQueue(deps);
      case 'releases':
        return { releases: await operator.releaseHealth(deps) };
      case 'log':
        return operator.readLog(deps, query.before);
      case 'days':
        return describeDays(deps, query.before);
      case 'holders':
        return describeHolders(deps);
      case 'account':
        return describeAccount(deps, query.account);
      case 'history':
        return readLedger(deps.db, query.account, { before: query.before, kinds: LISTED_KINDS });
      case 'ledger':
        return readLedger(deps.db, query.account, { before: query.before });
      case 'orders':
        return listOrders({ db: deps.db, clock: deps.clock }, query.account, query.before);
    }
  }),
  handleCall(GRANT_CALL, async (asked, deps) => ({
    is_new: await operator.grant(deps, asked),
    ...amountFields('balance', await readBalance(deps.db, asked.account)),
  })),
  handleCall(ACTION_CALL, async (payload, deps) => {
    const { based_on: basedOn } = payload;
    if (payload.action === 'set_controls') {
      await operator.changeControls(deps, {
        switches: switchesIn(payload),
        cap: payload.daily_withdrawal_cap,
        basedOn,
      });
      return describeControls(deps);
    }
    if (payload.action === 'set_budget') {
      const { feature, amount } = payload;
      const { features } = await operator.describeControls(deps);
      if (!features.some(({ name }) => name === feature))
        throw new Refusal(404, 'unknown_feature', `The game has no feature "${feature}".`);
      await operator.setBudget(deps, feature, amount, basedOn);
      return describeControls(deps);
    }
    await (payload.action === 'retry' ? operator.retryItem : operator.refundItem)(
      deps,
      payload.id,
      basedOn,
    );
    return operator.describeQueue(deps);
  }),
];
