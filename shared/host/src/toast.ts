import { services } from './installed-services';

export interface ToastOptions {
  description?: string;
}

export const toast = {
  success(message: string, options?: ToastOptions): void {
    services().toast('success', message, options);
  },
  error(message: string, options?: ToastOptions): void {
    services().toast('error', message, options);
  },
  info(message: string, options?: ToastOptions): void {
    services().toast('info', message, options);
  },
};
