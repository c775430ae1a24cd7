import { listTemplateIds, type TemplateIds } from '@bananas/domain/nfts/template-ids';
import { listedRole, type NftRole } from '@bananas/domain/nfts/templates';
import type { RulesAnswer } from '@bananas/domain/wire/rules';
import type { Nft } from '../nft-index/nft';
import { templatesIn } from '../rules-query';

/**
 * An inventory is read under the config's templates, so that it need not wait for the rules and
 * outlives a change of them. This gives its NFTs the roles that the rules add.
 */
export function withRules(
  nfts: readonly Nft[],
  readUnder: TemplateIds,
  rules: RulesAnswer | undefined,
): readonly Nft[] {
  if (!rules) return nfts;
  const added = new Map<number | null, NftRole>();
  for (const id of [rules.templates, ...rules.earlier_templates].flatMap(listTemplateIds)) {
    const [role, read] = [listedRole(id, templatesIn(rules)), listedRole(id, readUnder)];
    if (role && (role.kind !== read?.kind || role.rarity !== read.rarity)) added.set(id, role);
  }
  if (added.size === 0) return nfts;
  return nfts.map((nft) => {
    const role = added.get(nft.templateId);
    return role ? { ...nft, role } : nft;
  });
}
