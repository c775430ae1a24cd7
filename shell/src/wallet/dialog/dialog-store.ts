import { create } from 'zustand';

/** What the wallet is asked for: to log in, to prove the account to the game, or to sign an action. */
export type Purpose = 'login' | 'proof' | 'transaction';

/** An SVG path on a square of `size` modules. */
export interface QrCode {
  size: number;
  path: string;
}

export type WalletView =
  | { kind: 'loading' }
  /** `link` is for another device; `launchLink` also brings Anchor back to this one. */
  | {
      kind: 'request';
      link: string;
      launchLink: string;
      qr: QrCode;
      endsAt?: number;
      manual?: boolean;
    }
  | { kind: 'device'; device: string; link: string; endsAt: number; signManually: () => void }
  | { kind: 'unreachable'; reason: string; signManually: () => void }
  | { kind: 'popup'; endsAt?: number }
  | { kind: 'wombat'; endsAt?: number }
  | { kind: 'blocked'; open: () => void }
  | { kind: 'fee'; label: string; amount: string; accept: () => void; skip: () => void }
  | { kind: 'success' }
  | { kind: 'error'; message: string };

export interface OpenDialog {
  /** A new one reopens the dialog, which puts it above any that has opened meanwhile. */
  id: number;
  purpose: Purpose;
  view: WalletView;
  close: () => void;
}

export const useWalletDialog = create<{ open: OpenDialog | undefined }>(() => ({
  open: undefined,
}));

/** Ends the request that is in the dialog, if any, as closing the dialog does. */
export function cancelExchange(): void {
  useWalletDialog.getState().open?.close();
}
