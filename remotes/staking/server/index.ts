// What the operator's commands use.
export { claimStakes } from './credit-stakes';
export { findStakeable } from './find-stakeable';
export { type NewStake, openStakes } from './open-stakes';
export { changePool, lockPool, readPool } from './pool';
export { default as stakingSettings } from './settings/staking';
export { type StakeRow, isoTime } from './stake-row';
export { valueStakes } from './value-stakes';
