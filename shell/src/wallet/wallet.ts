import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';
import { isAccountName } from '@bananas/domain/wire/values';
import type { WalletProvider } from '@bananas/host';
import { developerStore, DISCONNECTED, walletStore, type WalletService } from '@bananas/host/shell';
import { cancelExchange } from './dialog/dialog-store';
import type * as Asking from './ask-wallet';
import { loadWalletCode } from './exchange/load-wallet-code';
import {
  clearStored,
  hasExpiredToken,
  readStored,
  readToken,
  writeStored,
  writeToken,
} from './wallet-storage';
import type * as Wharf from './wharf/wharf';

const CONNECT_FAILURES: Record<WalletProvider, string> = {
  wcw: 'Failed to connect WAX Cloud Wallet',
  anchor: 'Failed to connect Anchor',
  wombat: 'Failed to connect Wombat',
};

function loadAsking(): Promise<typeof Asking> {
  return loadWalletCode(import(/* webpackChunkName: "later" */ './ask-wallet'));
}

/** Storage holds the truth, so a session is shown with no wallet code and other tabs follow it. */
function showStored(): void {
  const provider = readStored('walletProvider');
  const account = readStored('walletAccount');
  if (!provider || !account || !isAccountName(account)) {
    walletStore.setState(DISCONNECTED);
  } else if (provider === 'wcw' || provider === 'anchor' || provider === 'wombat') {
    const linkedEmail = readStored('walletLinkedEmail');
    const hasToken = readToken(account) !== undefined;
    walletStore.setState({ ...DISCONNECTED, provider, account, linkedEmail, hasToken });
  } else {
    walletStore.setState({ ...DISCONNECTED, error: 'Unsupported provider' });
  }
}

function linkEmail(): void {
  const developer = developerStore.getState();
  if (developer.status === 'loading' || !walletStore.getState().account) return;
  const linkedEmail = developer.status === 'signed-in' ? developer.email : null;
  writeStored('walletLinkedEmail', linkedEmail);
  walletStore.setState({ linkedEmail });
}

function connected(): { provider: WalletProvider; account: string } {
  const { provider, account } = walletStore.getState();
  if (!provider || !account) throw new CodedError('not_connected', 'Connect wallet first');
  return { provider, account };
}

function disconnect(): void {
  clearStored();
  showStored();
}

async function withSession<Result>(
  purpose: 'proof' | 'transaction',
  work: (wharf: typeof Wharf, signing: Wharf.Signing) => Promise<Result>,
): Promise<Result> {
  const { provider, account } = connected();
  try {
    const { withWharf } = await loadAsking();
    return await withWharf(purpose, (wharf, exchange) =>
      work(wharf, { exchange, provider, account, session: readStored('walletSession') }),
    );
  } catch (error) {
    if (errorCode(error) === 'session_missing') {
      disconnect();
      walletStore.setState({ error: errorMessage(error) });
    }
    throw error;
  }
}

/** Writes that start together share one signature. */
let proving: Promise<string> | undefined;

async function prove(account: string): Promise<string> {
  try {
    const held = await withSession('proof', (wharf, signing) => wharf.proveAccount(signing));
    writeToken(account, held);
    walletStore.setState({ hasToken: true });
    return held.token;
  } finally {
    proving = undefined;
  }
}

export const wallet: WalletService = {
  restore() {
    showStored();
    developerStore.subscribe(linkEmail);
    window.addEventListener('storage', ({ key }) => {
      if (key !== null && !key.startsWith('wallet')) return;
      if (readStored('walletAccount') !== walletStore.getState().account) cancelExchange();
      showStored();
    });
  },

  async connect(provider) {
    if (walletStore.getState().isConnecting) return;
    walletStore.setState({ isConnecting: true, error: null });
    try {
      const { account, session } = await (await loadAsking()).login(provider);
      if (account !== readStored('walletAccount')) clearStored();
      writeStored('walletSession', session);
      writeStored('walletProvider', provider);
      writeStored('walletAccount', account);
      showStored();
      linkEmail();
    } catch (thrown) {
      const code = errorCode(thrown);
      const prefix = code === 'connection_timeout' ? '' : `${CONNECT_FAILURES[provider]}. `;
      const error = code === 'cancelled' ? null : prefix + errorMessage(thrown);
      walletStore.setState({ isConnecting: false, error });
    }
  },

  async disconnect() {
    const { provider, account } = walletStore.getState();
    cancelExchange();
    disconnect();
    if (provider !== 'wombat' || !account) return;
    // The site has forgotten the account, whether or not Wombat is there to do the same.
    await loadAsking()
      .then(({ leaveWombat }) => leaveWombat(account))
      .catch(() => {});
  },

  sign: (action) =>
    withSession('transaction', (wharf, signing) => wharf.signAction(signing, action)),

  check: () => withSession('proof', (wharf, signing) => wharf.checkWallet(signing)),

  async token() {
    const { account } = connected();
    return readToken(account) ?? (proving ??= prove(account));
  },

  hasLapsed: () => !proving && hasExpiredToken(connected().account),

  forgetToken() {
    const { account } = walletStore.getState();
    if (account) writeToken(account, { token: 'refused', expires_at: 0 });
    walletStore.setState({ hasToken: false });
  },
};
