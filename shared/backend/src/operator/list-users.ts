import type { User, UsersAnswer } from '@bananas/domain/wire/operator';
import type { User as AuthUser } from '@supabase/supabase-js';
import type { Deps } from '../deps/deps';
import { serviceClient, unavailable } from '../supabase/service-client';
import * as v from 'valibot';

const PER_PAGE = 1_000;
const MAX_USERS = 10_000;

/** Users write their own metadata, so it may hold anything. */
const Text = v.fallback(v.optional(v.string()), undefined);
const Metadata = v.fallback(v.object({ username: Text, full_name: Text, fullName: Text }), {});

function describeUser({
  id,
  email,
  created_at,
  user_metadata,
}: AuthUser): v.InferInput<typeof User> {
  const { username = null, full_name, fullName = null } = v.parse(Metadata, user_metadata);
  return { id, email: email || null, username, full_name: full_name ?? fullName, created_at };
}

/** Counts its own pages: supabase-js reads only the first digit of the next page's number. */
export async function listUsers(deps: Deps): Promise<v.InferInput<typeof UsersAnswer>> {
  const { admin } = serviceClient(deps).auth;
  const users: v.InferInput<typeof User>[] = [];
  for (let page = 1; ; page++) {
    const { data, error } = await admin.listUsers({ page, perPage: PER_PAGE });
    if (error) throw unavailable('auth');
    users.push(...data.users.map(describeUser));
    const total = Math.max(data.total, users.length);
    if (data.users.length === 0 || users.length >= Math.min(data.total || Infinity, MAX_USERS)) {
      return { users, total };
    }
  }
}
