import type { Database } from '@bananas/backend/database/database';
import { Hono } from 'hono';
import { createAuth } from './auth';
import { createStorage } from './storage';

/** The few routes of Supabase Auth and Storage that the site and its functions call. */
export async function createSupabase(db: Database): Promise<Hono> {
  await db.query('create schema if not exists sandbox');
  return new Hono()
    .route('/auth/v1', await createAuth(db))
    .route('/storage/v1', await createStorage(db));
}
