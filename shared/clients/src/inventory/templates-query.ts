import type { GameCollection } from '@bananas/domain/template-ids';
import type { UseQueryOptions } from '@tanstack/react-query';
import type { Connection } from '../connection';
import { getTemplate, type Template } from '../nft-index/get-template';

/** Remotes of different releases share one cache entry: raise this when `Template` changes shape. */
const FORMAT = 1;

/** For names and pictures, which never change. A template that the index lacks is left out. */
export function templatesQuery(
  index: Connection,
  game: GameCollection,
  templateIds: readonly number[],
): UseQueryOptions<Template[]> {
  const ids = [...new Set(templateIds)].toSorted((a, b) => a - b);
  return {
    queryKey: ['templates', FORMAT, game.collection, ids],
    queryFn: async () => {
      const templates = await Promise.all(ids.map((id) => getTemplate(index, game, id)));
      return templates.filter((template) => template !== undefined);
    },
    placeholderData: (earlier) => earlier,
    staleTime: Infinity,
    retry: false,
  };
}
