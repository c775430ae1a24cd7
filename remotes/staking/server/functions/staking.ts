import { HistoryAnswer } from '../../contract/history';
import { AgesAnswer, SettleAnswer, StakingRequest } from '../../contract/staking';
import { TotalsAnswer } from '../../contract/totals';
import type { Handler } from '@bananas/backend/deps';
import { answer } from '@bananas/backend/http/answer';
import { readBody } from '@bananas/backend/http/read-body';
import { requireWallet } from '@bananas/backend/wallet-auth/wallet-token';
import { accountHistory } from '../account-history';
import { claimRewards } from '../claim-rewards';
import { gameTotals } from '../game-totals';
import { listStakes } from '../list-stakes';
import { readAges } from '../read-ages';
import { stakeNfts } from '../stake-nfts';
import { unstakeNfts } from '../unstake-nfts';

const staking: Handler = async (request, deps) => {
  const payload = await readBody(request, StakingRequest);
  if (payload.action === 'list') return listStakes(deps, payload);
  if (payload.action === 'ages') return answer(AgesAnswer, await readAges(deps, payload.nft_ids));
  if (payload.action === 'totals') return answer(TotalsAnswer, await gameTotals(deps));

  const account = await requireWallet(request, deps, payload.owner);
  if (payload.action === 'stake') return stakeNfts(deps, payload);
  if (payload.action === 'history') {
    return answer(HistoryAnswer, await accountHistory(deps.db, account, payload.before));
  }
  const settle = payload.action === 'claim' ? claimRewards : unstakeNfts;
  return answer(SettleAnswer, await settle(deps, account, payload));
};

export default staking;
