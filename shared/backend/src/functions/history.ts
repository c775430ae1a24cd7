import { HISTORY_CALL } from '@bananas/domain/wire/history';
import type { SourceItem } from '../history-source';
import { handleCall } from '../http/handle-call';

/** Merges the features' parts by time. Each keeps its own order, so no page skips or repeats an item. */
export default handleCall(HISTORY_CALL, async ({ before, limit }, deps, account) => {
  const parts: { name: string; unread: SourceItem[] }[] = [];
  for (const [name, source] of Object.entries(deps.parts.history)) {
    const unread = await source(deps, account, { before: before[name], limit: limit + 1 });
    parts.push({ name, unread });
  }

  const items: SourceItem[] = [];
  const next = { ...before };
  const newestOf = ({ unread }: { unread: SourceItem[] }): string => unread[0]?.at ?? '';
  while (items.length < limit) {
    const [part] = parts.toSorted((a, b) => newestOf(b).localeCompare(newestOf(a)));
    const item = part?.unread.shift();
    if (!part || !item) break;
    items.push({ ...item, id: `${part.name}-${item.id}` });
    next[part.name] = item.id;
  }
  return { items, next: parts.some(({ unread }) => unread.length > 0) ? next : null };
});
