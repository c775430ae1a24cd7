import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { CodedError } from '@bananas/domain/errors';
import { type ABI, Action, type NameType, Serializer, Transaction } from '@wharfkit/antelope';
import { SigningRequest } from '@wharfkit/signing-request';
import { type Account, USUAL_WALLET, walletKey } from '../chain/accounts';
import { contractOf } from '../chain/contracts';
import { COSIGNER, SYSTEM_TOKEN } from '../chain/system-accounts';
import type { World } from '../world/world';
import { broadcastSigned } from './broadcast-signed';

export interface ShownAction {
  account: string;
  name: string;
  data: unknown;
}

/** What the simulated wallets and the fee provider all do: read transactions and sign them. */
export interface Keyring {
  accounts(): string[];
  /** What a wallet tells a site at login. */
  identityOf(account: string): { permission: string; publicKey: string };
  readRequest(link: string): SigningRequest;
  /** Who is asked to sign, and for what. */
  review(transaction: Transaction): { account: string; actions: ShownAction[] };
  /** A Cloud Wallet account needs the cosigner too, who signs here unless it already has. */
  sign(transaction: Transaction, account: string): string[];
  /** A wallet's signatures for a site, and `others`. With `wallet_broadcasts` it sends them too. */
  approve(transaction: Transaction, account: string, others?: string[]): Promise<string[]>;
  /** Puts the cosigner's `noop` and then `extra` before the transaction's own actions. */
  cosign(asked: Transaction, extra: Action[]): { transaction: Transaction; signature: string };
  payWax(from: string, to: string, quantity: string): Action;
}

function signersOf({ actions }: Transaction): string[] {
  return actions.flatMap(({ authorization }) => authorization.map(({ actor }) => String(actor)));
}

export function createKeyring(world: World): Keyring {
  function abiOf(account: NameType): ABI {
    const abi = contractOf(world.chain.accounts, String(account))?.abi;
    if (abi) return abi;
    throw new CodedError('unknown_contract', `${String(account)} has no contract`, { status: 400 });
  }

  function show(action: Action): ShownAction {
    const data = Serializer.objectify(action.decodeData(abiOf(action.account)));
    return { account: String(action.account), name: String(action.name), data };
  }

  function accountOf(account: string): Account {
    const found = world.chain.accounts.get(account);
    if (found) return found;
    throw new CodedError('unknown_account', `This wallet has no account "${account}"`, {
      status: 400,
    });
  }

  function signAs(transaction: Transaction, account: string): string {
    const digest = transaction.signingDigest(world.chainId);
    return String(walletKey(accountOf(account)).signDigest(digest));
  }

  function sign(transaction: Transaction, account: string): string[] {
    const isCosigned = signersOf(transaction).includes(COSIGNER);
    const needsCosigner = world.chain.accounts.get(account)?.kind === 'cloud-wallet' && !isCosigned;
    return (needsCosigner ? [account, COSIGNER] : [account]).map((signer) =>
      signAs(transaction, signer),
    );
  }

  function permissionOf(account: string): string {
    return (accountOf(account).wallet ?? USUAL_WALLET).permission;
  }

  return {
    identityOf: (account) => ({
      permission: permissionOf(account),
      publicKey: walletKey(accountOf(account)).publicKey(),
    }),
    accounts: () =>
      [...world.chain.accounts.values()]
        .filter(({ kind }) => kind !== 'system')
        .map(({ name }) => name),
    sign,
    async approve(transaction, account, others = []) {
      const signatures = [...sign(transaction, account), ...others];
      // A login has no reference block, and is no transaction that a node could take.
      if (world.faults.isOn('wallet_broadcasts') && !transaction.ref_block_prefix.equals(0)) {
        await broadcastSigned(world, {
          transaction: Serializer.objectify(transaction),
          signatures,
        });
      }
      return signatures;
    },
    readRequest(link) {
      const zlib = { deflateRaw: deflateRawSync, inflateRaw: inflateRawSync };
      try {
        return SigningRequest.from(link.trim(), {
          zlib,
          abiProvider: { getAbi: async (account) => abiOf(account) },
        });
      } catch (cause) {
        const message = 'That is not a request link: it should start with esr:';
        throw new CodedError('bad_link', message, { status: 400, cause });
      }
    },
    review(transaction) {
      const account = signersOf(transaction).find((actor) => actor !== COSIGNER) ?? COSIGNER;
      return { account, actions: transaction.actions.map(show) };
    },
    cosign(asked, extra) {
      const authorization = [{ actor: COSIGNER, permission: 'active' }];
      const noop = Action.from({ account: COSIGNER, name: 'noop', authorization, data: '' });
      const transaction = Transaction.from(Serializer.objectify(asked));
      transaction.actions.unshift(noop, ...extra);
      return { transaction, signature: signAs(transaction, COSIGNER) };
    },
    payWax(from, to, quantity) {
      const account = SYSTEM_TOKEN;
      const authorization = [{ actor: from, permission: permissionOf(from) }];
      const data = { from, to, quantity, memo: 'Transaction fee' };
      return Action.from({ account, name: 'transfer', authorization, data }, abiOf(account));
    },
  };
}
