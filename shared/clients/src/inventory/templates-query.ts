import type { GameCollection } from '@bananas/domain/nfts/template-ids';
import type { UseQueryOptions } from '@tanstack/react-query';
import type { Connection } from '../connection';
import { getTemplate, type Template } from '../nft-index/get-template';
import { templatesKey } from './shared-cache';

/** For names and pictures, which never change. A template that the index lacks is left out. */
export function templatesQuery(
  index: Connection,
  game: GameCollection,
  templateIds: readonly number[],
): UseQueryOptions<Template[]> {
  const ids = [...new Set(templateIds)].toSorted((a, b) => a - b);
  return {
    queryKey: templatesKey(game.collection, ids),
    queryFn: async () => {
      const templates = await Promise.all(ids.map((id) => getTemplate(index, game, id)));
      return templates.filter((template) => template !== undefined);
    },
    placeholderData: (earlier) => earlier,
    staleTime: Infinity,
    retry: false,
  };
}
