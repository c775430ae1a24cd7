import { type Deps, handleCall, listOrders, operator, readLedger, Refusal } from '@bananas/backend';
import { LISTED_KINDS } from '@bananas/staking/contract/calls';
import type * as v from 'valibot';
import { ACTION_CALL, type ControlsAnswer, VIEW_CALL } from '../../contract/admin';
import { describeAccount } from '../describe-account';
import { describeFunds } from '../describe-funds';
import { describeHealth } from '../describe-health';

async function describeControls(deps: Deps): Promise<v.InferInput<typeof ControlsAnswer>> {
  const controls = await operator.describeControls(deps);
  const staking_paused = controls.features.some(({ name, paused }) => name === 'staking' && paused);
  return { ...controls, staking_paused };
}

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
      case 'account':
        return describeAccount(deps.db, query.account);
      case 'history':
        return readLedger(deps.db, query.account, { before: query.before, kinds: LISTED_KINDS });
      case 'ledger':
        return readLedger(deps.db, query.account, { before: query.before });
      case 'orders':
        return listOrders({ db: deps.db, clock: deps.clock }, query.account, query.before);
    }
  }),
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
    await (payload.action === 'retry' ? operator.retryItem : operator.refundItem)(
      deps,
      payload.id,
      basedOn,
    );
    return operator.describeQueue(deps);
  }),
];
