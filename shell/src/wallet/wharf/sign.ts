import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import { getConfig, type WalletProvider } from '@bananas/host';
import { Serializer, type TransactPlugin } from '@wharfkit/session';
import type { Exchange } from '../exchange/exchange';
import { explainWalletError, walletError } from '../exchange/wallet-errors';
import { ChainReader } from './chain-reader';
import { DialogUi } from './dialog-ui';
import { type Inspection, inspectSigned } from './inspect-signed';
import { OptionalResourceProvider } from './resource-provider';
import { restore, type StoredSession } from './sessions';

export interface Signing extends StoredSession {
  exchange: Exchange;
  provider: WalletProvider;
}

export interface WalletAnswer extends Inspection {
  signed: Signed;
}

export async function askWallet(
  signing: Signing,
  toSign: ToSign,
  transactPlugins: TransactPlugin[] = [],
  manual = false,
): Promise<WalletAnswer> {
  const { exchange, provider } = signing;
  const ui = new DialogUi(provider, exchange, manual);
  const chain = new ChainReader();
  const session = await restore(ui, chain, signing);
  await chain.prepare();
  ui.startCountdown(session.expireSeconds);

  const action = { ...toSign, authorization: [session.permissionLevel] };
  try {
    const { resolved, signatures } = await ui.unwrap(
      session.transact({ action }, { broadcast: false, transactPlugins }),
    );
    if (!resolved) throw walletError('transaction_changed');
    const { transaction } = resolved;
    const options = { abis: session.abiCache, allowFee: !ui.feeSkipped };
    return {
      ...(await inspectSigned(transaction, action, options)),
      signed: Serializer.objectify({ transaction, signatures, txid: transaction.id }),
    };
  } catch (error) {
    const hasExpired = explainWalletError(error, 'transaction').code === 'request_expired';
    if (!hasExpired || !ui.waitsForDevice) throw error;
    // The transaction has expired with the wait, so signing manually starts a new one.
    const reason = 'Wallet did not respond in time';
    await exchange.ask((signManually) => ({ kind: 'unreachable', reason, signManually }));
    exchange.show({ kind: 'loading' });
    return askWallet(signing, toSign, transactPlugins, true);
  }
}

export function requireAsAsked({ signed, isAsAsked }: WalletAnswer): Signed {
  if (!isAsAsked) throw walletError('transaction_changed');
  return signed;
}

/** Only Anchor uses the resource provider: the Cloud Wallet refuses what is already cosigned. */
export async function signAction(signing: Signing, toSign: ToSign): Promise<Signed> {
  const { chainId, wallets } = getConfig();
  const endpoint = signing.provider === 'anchor' && wallets.resourceProvider;
  const plugins = endpoint
    ? [new OptionalResourceProvider({ endpoints: { [chainId]: endpoint } })]
    : [];
  return requireAsAsked(await askWallet(signing, toSign, plugins));
}
