import { CodedError } from '@bananas/domain/errors';
import { getConfig, type WalletProvider } from '@bananas/host';
import { Session, SessionKit, type WalletPlugin } from '@wharfkit/session';
import { WalletPluginCloudWallet } from '@wharfkit/wallet-plugin-cloudwallet';
import type { Exchange } from '../exchange/exchange';
import { loadWalletCode } from '../exchange/load-wallet-code';
import { AnchorPlugin } from './anchor-plugin';
import { ChainReader } from './chain-reader';
import { DialogUi } from './dialog-ui';
import { findWombat } from './find-wombat';
import { createWombatPlugin } from './wombat-plugin';

export interface StoredSession {
  account: string;
  /** As `login` gave it. */
  session: string | null;
}

const SHORT_NAMES: Record<WalletProvider, string> = {
  wcw: 'WCW',
  anchor: 'Anchor',
  wombat: 'Wombat',
};

/** The session is stored by its caller, so that a login answered after a cancel leaves no trace. */
const NO_STORAGE = { read: async () => null, write: async () => {}, remove: async () => {} };

async function createPlugin(ui: DialogUi): Promise<WalletPlugin> {
  const { chainId, wallets } = getConfig();
  switch (ui.provider) {
    case 'anchor':
      return new AnchorPlugin(wallets.anchorRelay, ui);
    case 'wcw':
      return new WalletPluginCloudWallet({ url: wallets.cloudWallet, supportedChains: [chainId] });
    case 'wombat':
      await findWombat();
      return loadWalletCode(createWombatPlugin());
  }
}

/** Each exchange has its own kit, so that an abandoned one cannot disturb the next. */
async function createKit(ui: DialogUi, chain: ChainReader): Promise<SessionKit> {
  const { chainId, chainHosts } = getConfig();
  const chains = [{ id: chainId, url: chainHosts[0] ?? '' }];
  return new SessionKit(
    { appName: 'bananas', chains, ui, walletPlugins: [await createPlugin(ui)] },
    { storage: NO_STORAGE, fetch: chain.fetch },
  );
}

/** A login proves nothing, since one signed with any key succeeds. Only the wallet token does. */
export async function login(
  provider: WalletProvider,
  exchange: Exchange,
): Promise<{ account: string; session: string }> {
  const ui = new DialogUi(provider, exchange);
  const kit = await createKit(ui, new ChainReader());
  const { session } = await ui.unwrap(kit.login());
  return { account: String(session.actor), session: JSON.stringify(session.serialize()) };
}

export async function restore(
  ui: DialogUi,
  chain: ChainReader,
  { account, session }: StoredSession,
): Promise<Session> {
  const kit = await createKit(ui, chain);
  const restoring = async (): Promise<Session | undefined> =>
    kit.restore(JSON.parse(session ?? ''));
  const restored = await restoring().catch(() => undefined);
  if (restored?.actor.equals(account)) return restored;
  const message = `${SHORT_NAMES[ui.provider]} session missing. Connect your wallet again.`;
  throw new CodedError('session_missing', message);
}

/** Wombat remembers which account a site may see, and would offer no other until it forgets. */
export async function leaveWombat(account: string): Promise<void> {
  await findWombat();
  const walletPlugin = await createWombatPlugin();
  const { chainId, chainHosts } = getConfig();
  const chain = { id: chainId, url: chainHosts[0] ?? '' };
  const session = new Session({ chain, actor: account, permission: 'active', walletPlugin });
  await walletPlugin.logout({ appName: 'bananas', session });
}
