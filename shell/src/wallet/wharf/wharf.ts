import { CodedError, errorCode } from '@bananas/domain/errors';
import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import { ChallengeAnswer, TokenAnswer } from '@bananas/domain/wire/wallet-auth';
import { callFunction, getConfig, type WalletProvider } from '@bananas/host';
import { Serializer, type Session, SessionKit, type TransactPlugin } from '@wharfkit/session';
import { WalletPluginCloudWallet } from '@wharfkit/wallet-plugin-cloudwallet';
import type * as v from 'valibot';
import type { Exchange } from '../exchange';
import { walletError } from '../wallet-errors';
import { AnchorPlugin } from './anchor-plugin';
import { chainFetch } from './chain-fetch';
import { checkSigned } from './check-signed';
import { DialogUi } from './dialog-ui';
import { OptionalResourceProvider } from './resource-provider';

export interface Signing {
  exchange: Exchange;
  provider: WalletProvider;
  account: string;
  /** As `login` gave it. */
  session: string | null;
}

/** The session is stored by its caller, so that a login answered after a cancel leaves no trace. */
const NO_STORAGE = { read: async () => null, write: async () => {}, remove: async () => {} };

/** Each exchange has its own kit, so that an abandoned one cannot disturb the next. */
function createKit(ui: DialogUi): SessionKit {
  const { chainId, chainHosts, wallets } = getConfig();
  const plugin =
    ui.provider === 'anchor'
      ? new AnchorPlugin(wallets.anchorRelay, ui)
      : new WalletPluginCloudWallet({ url: wallets.cloudWallet, supportedChains: [chainId] });
  const chains = [{ id: chainId, url: chainHosts[0] ?? '' }];
  return new SessionKit(
    { appName: 'bananas', chains, ui, walletPlugins: [plugin] },
    { storage: NO_STORAGE, fetch: chainFetch },
  );
}

/** A login proves nothing, since one signed with any key succeeds. Only the wallet token does. */
export async function login(
  provider: WalletProvider,
  exchange: Exchange,
): Promise<{ account: string; session: string }> {
  const ui = new DialogUi(provider, exchange);
  const { session } = await ui.unwrap(createKit(ui).login());
  return { account: String(session.actor), session: JSON.stringify(session.serialize()) };
}

async function restore(ui: DialogUi, { account, session }: Signing): Promise<Session> {
  const restoring = async (): Promise<Session | undefined> =>
    createKit(ui).restore(JSON.parse(session ?? ''));
  const restored = await restoring().catch(() => undefined);
  if (restored?.actor.equals(account)) return restored;
  const name = ui.provider === 'anchor' ? 'Anchor' : 'WCW';
  throw new CodedError('session_missing', `${name} session missing. Connect your wallet again.`);
}

async function sign(
  signing: Signing,
  toSign: ToSign,
  transactPlugins: TransactPlugin[],
  manual = false,
): Promise<Signed> {
  const { exchange, provider } = signing;
  const ui = new DialogUi(provider, exchange, manual);
  const session = await restore(ui, signing);
  const action = { ...toSign, authorization: [session.permissionLevel] };
  try {
    const { resolved, signatures } = await ui.unwrap(
      session.transact({ action }, { broadcast: false, transactPlugins }),
    );
    if (!resolved) throw walletError('transaction_changed');
    const { transaction } = resolved;
    await checkSigned(transaction, action, {
      abis: session.abiCache,
      allowFee: !ui.feeSkipped,
    });
    return Serializer.objectify({ transaction, signatures, txid: transaction.id });
  } catch (error) {
    if (errorCode(error) !== 'request_expired' || !ui.waitsForDevice) throw error;
    // The transaction has expired with the wait, so signing manually starts a new one.
    const reason = 'Wallet did not respond in time';
    await exchange.ask((signManually) => ({ kind: 'unreachable', reason, signManually }));
    exchange.show({ kind: 'loading' });
    return sign(signing, toSign, transactPlugins, true);
  }
}

/** The Cloud Wallet pays for resources itself, and refuses a transaction that is already cosigned. */
export function signMove(signing: Signing, toSign: ToSign): Promise<Signed> {
  const { chainId, wallets } = getConfig();
  const endpoint = signing.provider === 'anchor' && wallets.resourceProvider;
  const plugins = endpoint
    ? [new OptionalResourceProvider({ endpoints: { [chainId]: endpoint } })]
    : [];
  return sign(signing, toSign, plugins);
}

export async function proveAccount(signing: Signing): Promise<v.InferOutput<typeof TokenAnswer>> {
  const { account, exchange } = signing;
  const { to_sign } = await callFunction('wallet-auth', {
    body: { action: 'challenge', account },
    answer: ChallengeAnswer,
  });
  const signed = await sign(signing, to_sign, []);
  exchange.show({ kind: 'loading' });
  return callFunction('wallet-auth', {
    body: { action: 'verify', account, signed },
    answer: TokenAnswer,
  });
}
