/** The version of each package that this shell shares with remotes. */
declare const SHARED_VERSIONS: Record<string, string>;

interface Window {
  /** What the boot script has begun to fetch, by file name. */
  earlyFetches?: Record<string, Promise<Response> | undefined>;
}
