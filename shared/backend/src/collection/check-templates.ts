import {
  type KnownTemplates,
  listTemplateIds,
  type TemplateIds,
} from '@bananas/domain/nfts/template-ids';
import { classifyNft, listedRole, type NftRole, roleByData } from '@bananas/domain/nfts/templates';
import { describeTemplate, readTemplate } from './read-collection';
import { toJson } from '@bananas/domain/wire/to-json';
import type { Queryable } from '../database/database';
import { knownTemplates } from './known-templates';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';

/** Undefined for a role in which an NFT can do nothing. */
function nameRole(role: NftRole | undefined): string | undefined {
  if (role?.kind === 'pass') return 'the Breed Pass';
  return role?.rarity && `${role.rarity} ${role.kind === 'land' ? 'Land' : 'parents'}`;
}

async function checkTemplate(
  deps: Deps,
  id: number,
  known: KnownTemplates,
  wanted: TemplateIds,
): Promise<void> {
  const role = listedRole(id, wanted);
  const subject = `Template ${id}, given for ${nameRole(role)},`;
  const row = await readTemplate(deps, id);
  const description = row && (await describeTemplate(deps, id));
  if (!row || !description) {
    const message = `${subject} is not on chain in the collection ${deps.settings.COLLECTION}.`;
    throw new Refusal(400, 'template_not_on_chain', message);
  }

  // A template's own data may overrule the rules, or a wrong id could never be put right.
  const facts = { ...description, templateId: id };
  const today = nameRole(classifyNft(facts, known));
  if (today && ![today, nameRole(roleByData(facts))].includes(nameRole(role))) {
    const message = `${subject} already stands for ${today}, and its NFTs must stay what they are. Create a new template.`;
    throw new Refusal(400, 'template_in_use', message);
  }
  if (role?.kind !== 'land' && row.max_supply > 0 && row.issued_supply >= row.max_supply) {
    throw new Refusal(400, 'template_sold_out', `${subject} is sold out.`);
  }
}

/**
 * Checks new template ids, and gives the write that puts them in force. It asks the chain only
 * about ids that change, so that a price can be set while the chain is down.
 */
export async function changeTemplates(
  deps: Deps,
  wanted: TemplateIds,
): Promise<(tx: Queryable) => Promise<void>> {
  const known = await knownTemplates(deps);
  const { earlier: _, ...inForce } = known;
  for (const id of listTemplateIds(wanted)) {
    if (nameRole(listedRole(id, inForce)) === nameRole(listedRole(id, wanted))) continue;
    await checkTemplate(deps, id, known, wanted);
  }
  return async (tx) => {
    await tx.query('insert into game.templates select max(version) + 1, $1 from game.templates', [
      toJson(wanted),
    ]);
    delete deps.known.templates;
  };
}
