import { RouletteRequest } from '../../contract/roulette';
import type { Deps } from '@bananas/backend/deps';
import { readBody } from '@bananas/backend/http/read-body';
import { Refusal } from '@bananas/backend/http/refusal';
import { requireSameAccount, requireWallet } from '@bananas/backend/wallet-auth/wallet-token';
import { burnDraw } from '../burn-draw';
import { makeDraw } from '../make-draw';
import rouletteSettings from '../settings/roulette';

async function russianRoulette(request: Request, deps: Deps): Promise<Response> {
  const account = await requireWallet(request, deps);
  const payload = await readBody(request, RouletteRequest);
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
  return makeDraw(deps, payload);
}

export default russianRoulette;
