import * as v from 'valibot';
import { Signed, ToSign } from './signing';
import { AccountName, Time } from './values';

export const WalletAuthRequest = v.variant('action', [
  v.object({ action: v.literal('challenge'), account: AccountName }),
  v.object({ action: v.literal('verify'), account: AccountName, signed: Signed }),
  v.object({ action: v.literal('time') }),
]);

export const ChallengeAnswer = v.object({ to_sign: ToSign });

/** Real time, never the game's. */
export const TimeAnswer = v.object({ now: Time });

export const TokenAnswer = v.object({ token: v.string(), expires_at: Time });
