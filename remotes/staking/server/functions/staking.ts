import { handleCall, readLedger, requireSameAccount } from '@bananas/backend';
import {
  AGES_CALL,
  LEDGER_CALL,
  LIST_CALL,
  LISTED_KINDS,
  SETTLE_CALL,
  STAKE_CALL,
  TOP_CALL,
  TOTALS_CALL,
} from '../../contract/calls';
import { gameTotals } from '../game-totals';
import { listStakes } from '../list-stakes';
import { readAges } from '../read-ages';
import { settleStakes } from '../settle-stakes';
import { stakeNfts } from '../stake-nfts';
import { takeBackIfCovered } from '../take-back';
import { topStakers } from '../top-stakers';

export default [
  handleCall(LIST_CALL, listStakes),
  handleCall(STAKE_CALL, stakeNfts),
  handleCall(SETTLE_CALL, async (payload, deps, account) => {
    const answer = await settleStakes(payload, deps, account);
    // The next round may be a minute away. If this fails, the credit stands and that round does it.
    await takeBackIfCovered(deps).catch(console.error);
    return answer;
  }),
  handleCall(LEDGER_CALL, ({ owner, before }, { db }, account) => {
    requireSameAccount(account, owner);
    return readLedger(db, account, { before, kinds: LISTED_KINDS });
  }),
  handleCall(AGES_CALL, ({ nft_ids }, deps) => readAges(deps, nft_ids)),
  handleCall(TOP_CALL, ({ limit }, deps) => topStakers(deps, limit)),
  handleCall(TOTALS_CALL, (_, deps) => gameTotals(deps)),
];
