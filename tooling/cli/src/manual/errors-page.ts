import { code, GENERATED, page, table } from './markdown';
import { listFeaturesInManual, readSources } from './sources';

interface ErrorCode {
  name: string;
  status: string;
  says: string;
}

const INTRO = `A [function](functions.md) refuses with \`{error, code}\`: a sentence for a person, and one of these
codes. Go by the code, since the sentence may change. "…" stands for a part that varies. A paused feature
answers 503 \`<feature>_paused\`. A feature that has a README lists its own codes there.`;

const STRING = String.raw`(?:'[^'\n]*'|"[^"\n]*"|\x60(?:\$\{[^}]*\}|[^\x60])*\x60)`;
const SENTENCE = new RegExp(String.raw`^\s*${STRING}(?:\s*\+\s*${STRING})*`);

/** The sentence that is written at `at`, or given to the constant that is named there. */
function sentenceAt(source: string, at: number): string {
  const rest = source.slice(at);
  const [, name] = /^\s*(\w+)\s*[,)]/.exec(rest) ?? [];
  const declared = name ? source.lastIndexOf(`const ${name} =`, at) : -1;
  if (declared >= 0) return sentenceAt(source, source.indexOf('=', declared) + 1);
  const parts = SENTENCE.exec(rest)?.[0].match(new RegExp(STRING, 'g')) ?? [];
  return parts.map((part) => part.slice(1, -1).replaceAll(/\$\{[^}]*\}/g, '…')).join('');
}

/** Finds the codes given to `Refusal`, to a function of the file that makes one, or as `code`. */
export function findErrorCodes(source: string): ErrorCode[] {
  const makers = [...source.matchAll(/function (\w+)\(\s*code: string/g)].map(([, name]) => name);
  const openings = [String.raw`Refusal\(\s*(\d+),`, '\\bcode:', ...makers.map((n) => `${n}\\(`)];
  const pattern = new RegExp(
    String.raw`(?:${openings.join('|')})\s*'(\w+)',?(?:\s*message:)?`,
    'g',
  );
  const [, sharedStatus = ''] = /Refusal\(\s*(\d+),\s*[\w.[\]]*code,/.exec(source) ?? [];
  return [...source.matchAll(pattern)].map(({ 0: hit, 1: status, 2: name = '', index }) => ({
    name,
    status: status ?? sharedStatus,
    says: sentenceAt(source, index + hit.length),
  }));
}

/** Where the sentence says too little, a comment `// 409 some_code: Meaning.` stands in for it. */
function describeCodes(sources: readonly string[]): string {
  const found = sources.flatMap(findErrorCodes);
  const text = sources.join('\n');
  const rows = [...new Set(found.map(({ name }) => name))].toSorted().map((name) => {
    const all = (field: keyof ErrorCode): string[] => [
      ...new Set(found.flatMap((each) => (each.name === name && each[field]) || [])),
    ];
    const [, status = all('status').toSorted().join(', '), says = all('says').join(' / ')] =
      new RegExp(`// ([\\d, ]+) ${name}: (.*)`).exec(text) ?? [];
    if (status && says) return [code(name), status, says];
    throw new Error(`For the manual, explain ${name} in a comment: "// 409 ${name}: Meaning."`);
  });
  return table(['Code', 'Status', 'Says or means'], rows);
}

export function errorsPage(): string {
  const features = listFeaturesInManual()
    .map((name) => ({ name, sources: readSources(`remotes/${name}/server`) }))
    .filter(({ sources }) => sources.flatMap(findErrorCodes).length > 0);
  const owners = [{ name: 'platform', sources: readSources('shared/backend/src') }, ...features];
  const sections = owners.flatMap(({ name, sources }) => [`## ${name}`, describeCodes(sources)]);
  return page(['# Error codes', INTRO, GENERATED, ...sections]);
}
