/** A release's folder in an address, with the release's id as its group. */
export const RELEASE_FOLDER = /\/remotes\/[^/]+\/([0-9a-f]+)\//;

/** Of a row of `remotes.json`. One of format 1 has it only in its address, and a dev server's has none. */
export function releaseIdOf(
  row: { entry: string; release?: string | undefined } | undefined,
): string | undefined {
  return row && (row.release ?? RELEASE_FOLDER.exec(row.entry)?.[1]);
}
