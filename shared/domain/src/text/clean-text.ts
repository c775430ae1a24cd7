const INVISIBLE = /[\p{Cf}\p{Cc}]/gu;
const LAYOUT = '\t\r\n';

/** Undoes what word processors and chat apps do to pasted text: wide digits, invisible marks. */
export function cleanText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(INVISIBLE, (mark) => (LAYOUT.includes(mark) ? mark : ''))
    .replace(/\r\n?/g, '\n');
}
