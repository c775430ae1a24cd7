import type { TemplateIds } from '@bananas/domain/nfts/template-ids';
import { classifyNft } from '@bananas/domain/nfts/templates';
import type { Template } from '../nft-index/get-template';
import type { Nft } from '../nft-index/nft';

interface Gain {
  assetId: string;
  templateId: number;
}

function standIn(
  { assetId, templateId }: Gain,
  owner: string,
  ids: TemplateIds,
  template?: Template,
): Nft {
  return {
    id: assetId,
    owner,
    templateId,
    schema: template?.schema ?? '',
    name: template?.name ?? `#${assetId}`,
    media: template?.media ?? { image: undefined, video: undefined },
    role: template?.role ?? classifyNft({ templateId, schema: '' }, ids),
    burnable: true,
  };
}

/** What `owner` holds, given the mints and burns that a lagging index does not list yet. */
export function withChanges(
  nfts: readonly Nft[],
  owner: string,
  { gained, lost }: { gained: readonly Gain[]; lost: readonly string[] },
  ids: TemplateIds,
  templates: readonly Template[] = [],
): readonly Nft[] {
  if (gained.length === 0 && lost.length === 0) return nfts;
  const templateOf = (gain: Gain): Template | undefined =>
    templates.find(({ id }) => id === gain.templateId);
  const unlisted = gained
    .filter(({ assetId }) => !nfts.some(({ id }) => id === assetId))
    .map((gain) => standIn(gain, owner, ids, templateOf(gain)));
  const gone = new Set(lost);
  return [...unlisted, ...nfts.filter(({ id }) => !gone.has(id))];
}
