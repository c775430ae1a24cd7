/** How far a list has loaded. */
export interface Load {
  /** False until every item is in. */
  whole: boolean;
  /** Why the last load or refresh failed. */
  failure: string | undefined;
  retry: () => void;
}
