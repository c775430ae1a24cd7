/** The version of `@bananas/host` that this shell was built with. */
declare const HOST_VERSION: string;
