import type { ToastOptions } from '@bananas/host';
import type { ToastKind } from '@bananas/host/shell';
import { firstInput } from '../browser/first-input';

type Toaster = typeof import('./toaster');

let toaster: Toaster | undefined;

async function loadToaster(): Promise<Toaster> {
  toaster ??= await import('./toaster');
  return toaster;
}

export function showToast(kind: ToastKind, message: string, options?: ToastOptions): void {
  loadToaster().then(
    ({ show }) => show(kind, message, options),
    () => window.alert(message),
  );
}

export function dismissToasts(): void {
  toaster?.dismissAll();
}

/** The first toast may be about a lost connection, when it is too late to fetch anything. */
export function loadToastsOnFirstInput(): void {
  firstInput.then(loadToaster).catch(() => {});
}
