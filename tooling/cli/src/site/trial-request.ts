import type { Files } from './read-build';

/** What the trial's process is sent. It answers with what is wrong, as a list of sentences. */
export interface TrialRequest {
  /** The site as the page will see it, by path from its root. */
  files: Files;
  /** Left out when the shell itself is on trial. */
  remote?: {
    entry: string;
    container: string;
    isModule: boolean;
    components: string[];
  };
}
