import type { ToastOptions } from './api-types';
import { service } from './installed-services';

export const toast = {
  success(message: string, options?: ToastOptions): void {
    service('toast')('success', message, options);
  },
  error(message: string, options?: ToastOptions): void {
    service('toast')('error', message, options);
  },
  info(message: string, options?: ToastOptions): void {
    service('toast')('info', message, options);
  },
};
