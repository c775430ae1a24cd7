import type { ToastOptions } from '@bananas/host';
import type { ToastKind } from '@bananas/host/shell';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { toast, Toaster } from 'sonner';
import { keepOnTop } from './keep-on-top';
import styles from './toaster.module.css';

const layer = document.createElement('div');
layer.className = styles.layer ?? '';
keepOnTop(layer);

const bottom = 'calc(var(--tab-bar-height, 0px) + var(--dock-height, 0px) + 16px)';

// Sonner drops a toast that comes before it has mounted.
flushSync(() =>
  createRoot(layer).render(
    <Toaster
      position="bottom-right"
      duration={4000}
      visibleToasts={3}
      closeButton
      offset={{ bottom }}
      mobileOffset={{ bottom }}
    />,
  ),
);

export function show(kind: ToastKind, message: string, options?: ToastOptions): void {
  toast[kind](message, { description: options?.description, id: options?.id });
}

export function dismissAll(): void {
  toast.dismiss();
}
