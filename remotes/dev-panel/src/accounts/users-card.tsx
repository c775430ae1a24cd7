import { formatCount } from '@bananas/domain/text/format-count';
import { formatDate } from '@bananas/domain/text/format-time';
import { type User, UsersAnswer } from '@bananas/domain/wire/operator';
import { Card } from '@bananas/ui/layout/card';
import { type Column, PagedTable } from '@bananas/ui/lists/record-table';
import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { readAdmin } from '../api/views';

const PAGE_SIZE = 20;
/** Seldom, since the list may take ten calls to Supabase. */
const REFRESH_MS = 5 * 60_000;

const COLUMNS: Column<User>[] = [
  {
    heading: 'Email or username',
    wide: true,
    cell: (user) => user.email ?? user.username ?? user.id,
  },
  { heading: 'Name', cell: (user) => user.full_name },
  { heading: 'Created', numeric: true, cell: (user) => formatDate(user.created_at) },
];

export function UsersCard(): ReactNode {
  const query = useQuery({
    queryKey: ['users'],
    queryFn: () => readAdmin({ users: '1' }, UsersAnswer),
    staleTime: REFRESH_MS,
    refetchInterval: REFRESH_MS,
  });
  return (
    <Card title="Users" icon={<Users />}>
      <Loaded what="the users" query={query}>
        {({ users, total }) => (
          <>
            {total > users.length && (
              <p>
                The first {formatCount(users.length)} of {formatCount(total)}.
              </p>
            )}
            <PagedTable
              label="Users"
              columns={COLUMNS}
              items={users}
              getKey={({ id }) => id}
              pageSize={PAGE_SIZE}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
