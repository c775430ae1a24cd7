// What other features and the operator's commands may use.
export { accountHistory } from './account-history';
export { creditStakes } from './credit-stakes';
export { estimateEarnings } from './estimate-earnings';
export { findStakeable } from './find-stakeable';
export { MAX_LAG_BLOCKS, followerLag } from './follower-lag';
export { type NewStake, openStakes } from './open-stakes';
export { type Pool, changePool, lockPool, readPool } from './pool';
export { default as stakingSettings } from './settings/staking';
export { type StakeRow, ageAt, isoTime } from './stake-row';
export { valueStakes } from './value-stakes';
export { daysLeft, readDebts } from './weigh-treasury';
