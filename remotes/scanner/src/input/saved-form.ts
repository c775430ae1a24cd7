import * as v from 'valibot';
import type { Form } from './read-form';

const KEY = 'scannerForm';

const SavedForm = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    mode: v.picklist(['wallet', 'assets']),
    wallet: v.string(),
    includeInactive: v.boolean(),
    ids: v.string(),
  }),
);

/* The form lasts as long as its tab. A browser may refuse to store it, and the scanner works on. */

export function readSavedForm(): Form | undefined {
  try {
    return v.parse(SavedForm, sessionStorage.getItem(KEY));
  } catch {
    return undefined;
  }
}

export function saveForm(form: Form): void {
  try {
    // If this one is too large, an older one must not come back in its place.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(form));
  } catch {
    // The form stays on the screen.
  }
}
