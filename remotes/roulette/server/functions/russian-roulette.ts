import { handleCall, openOrder, Refusal, requireSameAccount } from '@bananas/backend';
import { ROULETTE_CALL } from '../../contract/roulette';
import { burnDraw } from '../burn-draw';
import { drawnIn, makeDraw } from '../make-draw';
import rouletteSettings from '../settings/roulette';

export default handleCall(ROULETTE_CALL, async (payload, deps, account) => {
  requireSameAccount(account, payload.account);

  const allowed = rouletteSettings(deps.settings).ROULETTE_ACCOUNTS;
  if (allowed.length > 0 && !allowed.includes(account)) {
    throw new Refusal(
      403,
      'not_authorised',
      'Russian Roulette is open to authorised accounts only.',
    );
  }

  const { draw_id, signed } = payload;
  if (draw_id && signed) return burnDraw(deps, { ...payload, draw_id, signed });
  if (draw_id ?? signed) {
    throw new Refusal(400, 'bad_request', `${draw_id ? 'signed' : 'draw_id'} is missing.`);
  }
  const made = await openOrder(deps, { account, payload }, (own, id) => makeDraw(own, payload, id));
  return { draw_id: made.order.order_id, drawn: drawnIn(made), to_sign: made.actions[0] };
});
