import type { PerformanceLog } from './api-types';
import { service } from './installed-services';

/** Backend calls and the loading of remotes are recorded already. */
export const performanceLog: PerformanceLog = {
  record: (entry) => service('performanceLog').record(entry),
  read: () => service('performanceLog').read(),
  clear: () => service('performanceLog').clear(),
  upload: () => service('performanceLog').upload(),
};
