import * as v from 'valibot';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from './templates';

const ID_RULE = 'must be a template id, such as 898488';
const Id = v.pipe(v.number(ID_RULE), v.integer(ID_RULE), v.minValue(1, ID_RULE));
const ByRarity = v.object(
  { common: Id, uncommon: Id, rare: Id, epic: Id, legendary: Id, mythic: Id },
  'must give a template id for each rarity',
);
const Ids = v.object(
  { pass: Id, children: ByRarity, land: ByRarity },
  'must be an object with pass, children and land',
);

export function listTemplateIds({ pass, children, land }: TemplateIds): number[] {
  return [pass, ...Object.values(children), ...Object.values(land)];
}

/** The game's templates on one network. Each chain hands out ids of its own. */
export type TemplateIds = v.InferOutput<typeof Ids>;
export const TemplateIds = v.pipe(
  Ids,
  v.check(
    (ids) => listTemplateIds(ids).every((id, place, all) => all.indexOf(id) === place),
    'must not use an id twice',
  ),
);

export const MAINNET_TEMPLATES: TemplateIds = {
  pass: PASS_TEMPLATE,
  children: CHILD_TEMPLATES,
  land: LAND_TEMPLATES,
};

/** The templates in force, and those of earlier rules, newest first, whose NFTs keep their role. */
export type KnownTemplates = TemplateIds & { earlier?: readonly TemplateIds[] };

/** A collection on one network. The site's config is one. */
export interface GameCollection {
  collection: string;
  templates: KnownTemplates;
}
