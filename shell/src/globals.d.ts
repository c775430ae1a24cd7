/** The version of `@bananas/host` that this shell was built with. */
declare const HOST_VERSION: string;

interface Window {
  /** What the boot script has begun to fetch, by file name. */
  earlyFetches?: Record<string, Promise<Response> | undefined>;
}
