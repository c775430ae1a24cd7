import type { WalletProvider } from '@bananas/host';
import {
  type Cancelable,
  cancelable,
  Canceled,
  type PromptArgs,
  type PromptResponse,
  type SigningRequest,
  type UserInterface,
  type UserInterfaceTranslateFunction,
} from '@wharfkit/session';
import * as v from 'valibot';
import { openCloudPopup } from '../exchange/cloud-popup';
import type { WalletView } from '../dialog/dialog-store';
import type { Exchange } from '../exchange/exchange';
import { walletError } from '../exchange/wallet-errors';
import { drawQr } from './draw-qr';

const LoginLink = v.object({ href: v.string() });
const Fee = v.object({ label: v.string(), value: v.pipe(v.unknown(), v.transform(String)) });

async function nothing(): Promise<void> {}
async function neverAsked(): Promise<never> {
  throw new Error('The wallet and the chain are chosen before WharfKit is called.');
}

/** Turns WharfKit's prompts into views of the wallet dialog, for one login or signature. */
export class DialogUi implements UserInterface {
  readonly provider: WalletProvider;
  readonly exchange: Exchange;
  feeSkipped = false;
  /** Set before Anchor's signing prompt. `device` is the name of a linked one. */
  anchorRequest: { request: SigningRequest; device: string | undefined } | undefined;
  #manual: boolean;
  #signManually: (() => void) | undefined;
  #error: unknown;
  /** On the device's clock. The plugins' own times are off by as much as that clock is slow. */
  #endsAt = 0;
  #expire: ((error: Error) => void) | undefined;

  constructor(provider: WalletProvider, exchange: Exchange, manual = false) {
    this.provider = provider;
    this.exchange = exchange;
    this.#manual = manual;
  }

  get waitsForDevice(): boolean {
    return this.anchorRequest?.device !== undefined && !this.#manual;
  }

  startCountdown(seconds: number): void {
    this.#endsAt = Date.now() + seconds * 1000;
  }

  /** Waits for WharfKit, which throws a copy of each error, without its class or code. */
  unwrap<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#expire = reject;
      work.then(resolve, (copy: unknown) => reject(this.#error ?? copy));
    });
  }

  relayFailed(reason: string): void {
    const signManually = this.#signManually;
    if (!signManually) this.exchange.fail(walletError('relay_unreachable'));
    else if (this.waitsForDevice) this.exchange.show({ kind: 'unreachable', reason, signManually });
  }

  prompt({ elements }: PromptArgs): Cancelable<PromptResponse> {
    const data = Object.fromEntries(elements.map((element) => [element.type, element.data]));
    const { exchange } = this;
    const answer = new Promise<PromptResponse>((resolve, reject) => {
      exchange.signal.addEventListener('abort', () => reject(new Canceled('Closed', true)));
      if ('accept' in data) {
        const { label, value: amount } = v.parse(Fee, data.asset);
        const skip = (): void => {
          this.feeSkipped = true;
          reject(new Error('Fee skipped'));
        };
        exchange.show({ kind: 'fee', label, amount, accept: () => resolve({}), skip });
      } else if ('countdown' in data) {
        exchange.show(this.#signingView());
      } else {
        const launchLink = v.parse(LoginLink, data.link).href;
        const link = v.is(v.string(), data.qr) ? data.qr : launchLink;
        exchange.show({ kind: 'request', link, launchLink, qr: drawQr(link) });
      }
    });
    return cancelable(answer, (canceled) => {
      throw canceled;
    });
  }

  #signingView(): WalletView {
    const endsAt = this.#endsAt;
    if (!this.anchorRequest) return { kind: 'popup', endsAt };
    const { request, device } = this.anchorRequest;
    const link = request.encode(true, false);
    const signManually = (): void => {
      this.#manual = true;
      this.exchange.show(this.#signingView());
    };
    this.#signManually = signManually;
    return device === undefined || this.#manual
      ? { kind: 'request', link, launchLink: link, qr: drawQr(link), endsAt, manual: this.#manual }
      : { kind: 'device', device, link, endsAt, signManually };
  }

  async onLogin(): Promise<void> {
    this.exchange.signal.throwIfAborted();
    if (this.provider === 'wombat') this.exchange.show({ kind: 'wombat' });
  }

  async onSign(): Promise<void> {
    const { exchange } = this;
    exchange.signal.throwIfAborted();
    const expire = (): void => this.#expire?.(walletError('request_expired'));
    const timer = setTimeout(expire, this.#endsAt - Date.now());
    exchange.signal.addEventListener('abort', () => clearTimeout(timer));
    if (this.provider === 'wcw') await openCloudPopup(exchange);
    if (this.provider === 'wombat') exchange.show({ kind: 'wombat', endsAt: this.#endsAt });
  }

  async onError(error: unknown): Promise<void> {
    this.#error = error;
  }

  translate: UserInterfaceTranslateFunction = (key, options) =>
    (options?.default ?? key).replaceAll(/{{(\w+)}}/g, (_, name: string) =>
      String(options?.[name]),
    );
  getTranslate = (): UserInterfaceTranslateFunction => this.translate;
  addTranslations(): void {}
  status(): void {}

  login = neverAsked;
  onAccountCreate = neverAsked;
  onAccountCreateComplete = nothing;
  onLoginComplete = nothing;
  onTransact = nothing;
  onTransactComplete = nothing;
  onSignComplete = nothing;
  onBroadcast = nothing;
  onBroadcastComplete = nothing;
}
