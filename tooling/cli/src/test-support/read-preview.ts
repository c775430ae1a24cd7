import { deepStrictEqual } from 'node:assert';
import { Window } from 'happy-dom';

/** What a reader that runs no script finds in a page. It throws unless all of its tags agree. */
export function readPreview(page: string) {
  const settings = { disableJavaScriptFileLoading: true, disableCSSFileLoading: true };
  const document = new new Window({ settings }).DOMParser().parseFromString(page, 'text/html');
  const meta = (name: string) =>
    Array.from(document.querySelectorAll(`meta[name="${name}"], meta[property="${name}"]`), (tag) =>
      tag.getAttribute('content'),
    );
  const preview = {
    title: document.querySelector('title')?.textContent ?? '',
    description: meta('description')[0] ?? '',
    image: meta('og:image')[0] ?? '',
  };
  for (const [name, value] of Object.entries(preview)) {
    deepStrictEqual([meta(`og:${name}`), meta(`twitter:${name}`)], [[value], [value]]);
  }
  deepStrictEqual(meta('twitter:card'), ['summary_large_image']);
  return preview;
}
