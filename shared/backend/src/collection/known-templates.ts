import type { KnownTemplates, TemplateIds } from '@bananas/domain/nfts/template-ids';
import { toJson } from '@bananas/domain/wire/to-json';
import type { Deps } from '../deps/deps';

async function readTemplates(deps: Deps): Promise<KnownTemplates> {
  const rows = await deps.db.query<{ templates: TemplateIds }>(
    'select templates from game.templates group by templates order by max(version) desc',
  );
  const [current, ...earlier] = rows.map(({ templates }) => templates);
  if (current) return { ...current, earlier };
  await deps.db.query('insert into game.templates values (1, $1) on conflict do nothing', [
    toJson(deps.settings.TEMPLATES),
  ]);
  return readTemplates(deps);
}

/** Which templates are the pass, the parents and Land. It is read once for each call or round. */
export async function knownTemplates(deps: Deps): Promise<KnownTemplates> {
  deps.known.templates ??= await readTemplates(deps);
  return deps.known.templates;
}
