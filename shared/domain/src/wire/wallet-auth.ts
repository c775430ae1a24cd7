import * as v from 'valibot';
import { Signed, ToSign } from './signing';
import { AccountName, Time } from './values';

export const WalletAuthRequest = v.variant('action', [
  v.object({ action: v.literal('challenge'), account: AccountName }),
  v.object({ action: v.literal('verify'), account: AccountName, signed: Signed }),
]);

export const ChallengeAnswer = v.object({ to_sign: ToSign });

export const TokenAnswer = v.object({ token: v.string(), expires_at: Time });
