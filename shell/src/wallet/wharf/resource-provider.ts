import {
  Canceled,
  type SigningRequest,
  type TransactContext,
  type TransactHookResponse,
} from '@wharfkit/session';
import { TransactPluginResourceProvider } from '@wharfkit/transact-plugin-resource-provider';

const TIMEOUT_MS = 5000;

function fetchBriefly(url: string, init?: RequestInit): Promise<Response> {
  return fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** A provider that hangs or fails is passed over in silence: the account may not need it. */
export class OptionalResourceProvider extends TransactPluginResourceProvider {
  override async request(
    request: SigningRequest,
    context: TransactContext,
  ): Promise<TransactHookResponse> {
    try {
      return await super.request(request, Object.assign(context, { fetch: fetchBriefly }));
    } catch (error) {
      if (error instanceof Canceled) throw error;
      return { request };
    }
  }
}
