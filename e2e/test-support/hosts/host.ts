export interface HostPlace {
  siteDir: string;
  /** An empty folder for the host's own files. */
  scratch: string;
  port: number;
}

/** Serves a site folder on 127.0.0.1 by the rules in it, and resolves to what stops that. */
export type StartHost = (place: HostPlace) => Promise<() => Promise<unknown>>;
