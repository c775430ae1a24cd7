import { service } from './installed-services';

export interface LogEntry {
  /** Milliseconds since 1970. */
  timestamp: number;
  /** Who was called, such as `function`, `index`, `chain` or `remote`. */
  category: string;
  action: string;
  /** Milliseconds. */
  duration: number;
  success: boolean;
  message?: string;
}

export interface PerformanceLog {
  record: (entry: Omit<LogEntry, 'timestamp'>) => void;
  /** What this browser has kept, oldest first. */
  read: () => LogEntry[];
  clear: () => void;
  /** Sends what has not been sent yet, and resolves to how many entries that was. */
  upload: () => Promise<number>;
}

/** Backend calls and the loading of remotes are recorded already. */
export const performanceLog: PerformanceLog = {
  record: (entry) => service('performanceLog').record(entry),
  read: () => service('performanceLog').read(),
  clear: () => service('performanceLog').clear(),
  upload: () => service('performanceLog').upload(),
};
