import type {
  ResolvedSigningRequest,
  TransactArgs,
  TransactContext,
  WalletPluginSignResponse,
} from '@wharfkit/session';
import { WalletPluginAnchor } from '@wharfkit/wallet-plugin-anchor';
import type { DialogUi } from './dialog-ui';
import { watchDelivery, watchedSocket } from './relay-watch';

/** Anchor's plugin, telling the dialog what it otherwise keeps to itself. */
export class AnchorPlugin extends WalletPluginAnchor {
  readonly #ui: DialogUi;

  constructor(buoyUrl: string, ui: DialogUi) {
    super({ buoyUrl });
    this.#ui = ui;
    // The plugin wants the class, though its type says an instance.
    Object.assign(this, {
      buoyWs: watchedSocket(ui.exchange.signal, () =>
        ui.relayFailed('Unable to reach link service'),
      ),
    });
  }

  override sign(
    resolved: ResolvedSigningRequest,
    context: TransactContext,
  ): Promise<WalletPluginSignResponse> {
    const ui = this.#ui;
    const { channelUrl, channelName } = this.data;
    if (channelUrl)
      watchDelivery(channelUrl, ui.exchange.signal, () => ui.relayFailed('Unable to push message'));

    const create = context.createRequest;
    const createRequest = async (args: TransactArgs): ReturnType<typeof create> => {
      const request = await create(args);
      if (ui.feeSkipped) request.setInfoKey('no_fee', true);
      ui.anchorRequest = { request, device: channelUrl ? channelName : undefined };
      return request;
    };
    return super.sign(resolved, Object.assign(context, { createRequest }));
  }
}
