import * as v from 'valibot';
import { defineCall } from './call';
import { Signed, ToSign } from './signing';
import { AccountName, Time } from './values';

export const ChallengeAnswer = v.object({ to_sign: ToSign });
/** Real time, never the game's. */
export const TimeAnswer = v.object({ now: Time });
export const TokenAnswer = v.object({ token: v.string(), expires_at: Time });

export const CHALLENGE_CALL = defineCall({
  name: 'wallet-auth',
  actions: ['challenge'],
  payload: v.object({ action: v.literal('challenge'), account: AccountName }),
  answer: ChallengeAnswer,
});

export const VERIFY_CALL = defineCall({
  name: 'wallet-auth',
  actions: ['verify'],
  payload: v.object({ action: v.literal('verify'), account: AccountName, signed: Signed }),
  answer: TokenAnswer,
});

export const TIME_CALL = defineCall({
  name: 'wallet-auth',
  actions: ['time'],
  payload: v.object({ action: v.literal('time') }),
  answer: TimeAnswer,
});
