import { useSearchState } from '@bananas/host';
import { readNftQuery } from '@bananas/ui/nfts/nft-filters';
import { useMemo } from 'react';
import { type ListQuery, SORTS } from '../lists/list-query';
import { LISTS, type ListName } from './list-switch';

/** The names differ from the parent picker's, which shares the home page's address. */
const FIRST_VIEW = { only: 'all', find: '', order: 'newest', stacks: '', list: '' };

interface View {
  query: ListQuery;
  setQuery: (query: ListQuery) => void;
  isStacked: boolean;
  setStacked: (isStacked: boolean) => void;
  /** Undefined until the collector or a link has chosen one. */
  list: ListName | undefined;
  setList: (list: ListName) => void;
  /** The whole of a list, in this view. */
  addressOf: (list: ListName) => string;
}

/** What the panel shows. It lives in the address, so that a reload, Back and "See all" keep it. */
export function useView(): View {
  const [{ only, find, order, stacks, list }, change, search] = useSearchState(FIRST_VIEW);
  return {
    query: useMemo(
      () => readNftQuery({ rarity: only, search: find, sort: order }, SORTS, 'newest'),
      [only, find, order],
    ),
    setQuery: (query) => change({ only: query.rarity, find: query.search, order: query.sort }),
    isStacked: stacks !== '',
    setStacked: (isStacked) => change({ stacks: isStacked ? 'on' : '' }),
    list: LISTS.find((name) => name === list),
    setList: (name) => change({ list: name }),
    addressOf(name) {
      const params = new URLSearchParams(search);
      params.set('list', name);
      return `/stake?${params}`;
    },
  };
}
