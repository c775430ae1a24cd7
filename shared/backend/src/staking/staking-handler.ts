import { HistoryAnswer } from '@bananas/domain/wire/history';
import { StakingRequest } from '@bananas/domain/wire/staking';
import { TotalsAnswer } from '@bananas/domain/wire/totals';
import type { Handler } from '../deps';
import { answer } from '../http/answer';
import { readBody } from '../http/read-body';
import { requireWallet } from '../wallet-auth/wallet-token';
import { accountHistory } from './account-history';
import { gameTotals } from './game-totals';
import { listStakes } from './list-stakes';
import { settleStakes } from './settle-stakes';
import { stakeNfts } from './stake-nfts';

export const staking: Handler = async (request, deps) => {
  const payload = await readBody(request, StakingRequest);
  if (payload.action === 'list') return listStakes(deps, payload);
  if (payload.action === 'totals') return answer(TotalsAnswer, await gameTotals(deps));

  const account = await requireWallet(request, deps, payload.owner);
  if (payload.action === 'stake') return stakeNfts(deps, payload);
  if (payload.action === 'history') {
    return answer(HistoryAnswer, await accountHistory(deps.db, account, payload.before));
  }
  return settleStakes(deps, account, payload);
};
