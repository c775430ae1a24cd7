export interface StoredFile {
  bytes: Uint8Array;
  /** Changes whenever the bytes do. */
  version: string;
}

export interface ListedFile {
  path: string;
  modified: Date;
}

/** Where a site's files are kept. Paths start at the site's root, and each write is all or nothing. */
export interface Store {
  /** As the user gave it, for messages. */
  address: string;
  read(path: string): Promise<StoredFile | undefined>;
  /** Every file below `folder`, which ends in a slash or is empty. */
  list(folder: string): Promise<ListedFile[]>;
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** Writes only if the file still has `version`, or is still missing. Resolves to whether it did. */
  writeIfUnchanged(path: string, bytes: Uint8Array, version: string | undefined): Promise<boolean>;
  delete(path: string): Promise<void>;
}
