import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Connection } from '@bananas/clients/connection';
import { request } from '@bananas/clients/request';
import { CodedError } from '@bananas/domain/errors';
import type { ToSign } from '@bananas/domain/wire/signing';
import { ABI } from '@wharfkit/antelope';
import { SigningRequest } from '@wharfkit/signing-request';
import * as v from 'valibot';
import type { Game } from '../game-folder';

export const SYSTEM_CONTRACT = 'eosio';

export interface SetUpAction {
  account: string;
  name: string;
  data: Record<string, unknown>;
}

/** One transaction, for one account's own wallet to sign and broadcast. */
export interface SetUpRequest {
  signer: string;
  /** What signing it does, in a sentence. */
  purpose: string;
  actions: SetUpAction[];
}

/** Reads the chain, and gives what is still to sign. Undefined once it is done. */
export type SetUpStep = (chain: Connection, game: Game) => Promise<SetUpRequest | undefined>;

export async function getAbi(chain: Connection, account: string): Promise<ABI | undefined> {
  const answer = v.object({ abi: v.nullish(v.looseObject({})) });
  const call = { path: '/v1/chain/get_abi', body: { account_name: account }, answer };
  const { abi } = await request(chain, call);
  return abi ? ABI.from(JSON.stringify(abi)) : undefined;
}

/** Its actions as a wallet signs them. */
export function authorize({
  signer,
  actions,
}: SetUpRequest): (SetUpAction & Pick<ToSign, 'authorization'>)[] {
  const authorization = [{ actor: signer, permission: 'active' }];
  return actions.map(({ account, name, data }) => ({ account, name, authorization, data }));
}

/** An `esr://` link. It has no expiry of its own: the wallet adds one when it signs. */
export async function toLink(
  chain: Connection,
  chainId: string,
  wanted: SetUpRequest,
): Promise<string> {
  const actions = authorize(wanted);
  const abis = new Map<string, ABI | undefined>();
  for (const { account } of actions) {
    if (!abis.has(account)) abis.set(account, await getAbi(chain, account));
  }
  const signingRequest = await SigningRequest.create(
    { chainId, broadcast: true, actions },
    {
      zlib: { deflateRaw: deflateRawSync, inflateRaw: inflateRawSync },
      abiProvider: {
        async getAbi(account) {
          const abi = abis.get(String(account));
          if (abi) return abi;
          throw new CodedError('no_contract', `${String(account)} has no contract.`);
        },
      },
    },
  );
  return signingRequest.encode(true, true);
}
