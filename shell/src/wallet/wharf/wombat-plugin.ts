import { CodedError } from '@bananas/domain/errors';
import type {
  Fetch,
  ResolvedSigningRequest,
  TransactContext,
  WalletPluginSignResponse,
} from '@wharfkit/session';
import { WalletPluginWombat } from '@wharfkit/wallet-plugin-wombat';
import { rawWords } from '../exchange/wallet-errors';

type CreateApi = (
  network: object,
  api: unknown,
  options: { rpc: { fetchBuiltin: Fetch } },
) => unknown;

/** What is changed here of the Scatter library, which the plugin leaves on `window`. */
declare const ScatterJS: {
  connect: (...args: unknown[]) => Promise<boolean>;
  eos: CreateApi;
  scatter: { eos: CreateApi };
  SocketService: { prototype: { link: () => Promise<boolean> } };
};

/**
 * The library also looks for the discontinued Scatter app: it sends a fingerprint of the device to
 * that app's relay, and tries a dozen local ports. Wombat needs neither.
 */
function skipScatterApp(): void {
  ScatterJS.SocketService.prototype.link = async () => false;
  const connect = ScatterJS.connect.bind(ScatterJS);
  ScatterJS.connect = (...args) => {
    // The relay is called before `connect` first waits, so no other code meets this `fetch`.
    const fetch = globalThis.fetch;
    window.fetch = async () => new Response(null, { status: 404 });
    try {
      return connect(...args);
    } finally {
      window.fetch = fetch;
    }
  };
}

class WombatPlugin extends WalletPluginWombat {
  override async sign(
    resolved: ResolvedSigningRequest,
    context: TransactContext,
  ): Promise<WalletPluginSignResponse> {
    // Left alone, the library reads the chain from the first host only.
    ScatterJS.eos = (network, api, options) => {
      options.rpc.fetchBuiltin = context.fetch;
      return ScatterJS.scatter.eos(network, api, options);
    };
    try {
      return await super.sign(resolved, context);
    } catch (error) {
      if (rawWords(error) !== 'Please login first') throw error;
      throw new CodedError('session_missing', 'Wombat session missing. Connect your wallet again.');
    }
  }
}

let isPrepared = false;

/** Wombat must be in the page by now: the library looks for it once, as it loads. */
export async function createWombatPlugin(): Promise<WalletPluginWombat> {
  await import(/* webpackChunkName: "scatter" */ '@wharfkit/protocol-scatter');
  if (!isPrepared) skipScatterApp();
  isPrepared = true;
  return new WombatPlugin();
}
