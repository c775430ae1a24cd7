import type { Database } from '@bananas/backend/database/database';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as v from 'valibot';
import { isServiceRole } from './api-keys';

/** The one bucket that the migrations make. It is private and has no policy. */
const BUCKET = 'logs';
const VALID_PATH = /^[\w/!.*'() &$=@;:+,?-]+$/;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ListRequest = v.object({
  prefix: v.string(),
  limit: v.optional(v.pipe(Count, v.minValue(1)), 100),
  offset: v.optional(Count, 0),
  sortBy: v.optional(
    v.object({
      column: v.picklist(['name', 'created_at', 'updated_at']),
      order: v.picklist(['asc', 'desc']),
    }),
    { column: 'name', order: 'asc' },
  ),
});
const RemoveRequest = v.object({ prefixes: v.pipe(v.array(v.string()), v.nonEmpty()) });

export async function createStorage(db: Database): Promise<Hono> {
  await db.query(`
    create table if not exists sandbox.objects (
      id uuid not null default gen_random_uuid(),
      path text primary key,
      content bytea not null,
      type text not null,
      created_at timestamptz not null default clock_timestamp()
    )`);

  return new Hono()
    .post('/object/list/:bucket', async (c) => {
      const request = v.safeParse(ListRequest, await c.req.json().catch(() => undefined));
      if (!request.success) refuse(400, 'Error', v.summarize(request.issues));
      const isVisible = isServiceRole(c) && c.req.param('bucket') === BUCKET;
      return c.json(isVisible ? await listFolder(db, request.output) : []);
    })
    .post('/object/:bucket/:path{.+}', async (c) => {
      if (c.req.param('bucket') !== BUCKET) refuse(404, 'Bucket not found', 'Bucket not found');
      if (!isServiceRole(c)) {
        refuse(403, 'Unauthorized', 'new row violates row-level security policy');
      }
      const path = c.req.param('path');
      if (!VALID_PATH.test(path)) refuse(400, 'InvalidKey', `Invalid key: ${path}`);
      const file = await uploadedFile(c);
      const [stored] = await db.query<{ id: string }>(
        `insert into sandbox.objects (path, content, type) values ($1, $2, $3)
         on conflict (path) do update set content = $2, type = $3 where $4 returning id`,
        [path, Buffer.from(await file.arrayBuffer()), file.type, isUpsert(c)],
      );
      if (!stored) refuse(409, 'Duplicate', 'The resource already exists');
      return c.json({ Id: stored.id, Key: `${BUCKET}/${path}` });
    })
    .delete(`/object/${BUCKET}`, async (c) => {
      const request = v.safeParse(RemoveRequest, await c.req.json().catch(() => undefined));
      if (!request.success) refuse(400, 'Error', v.summarize(request.issues));
      const paths = isServiceRole(c) ? request.output.prefixes : [];
      const remove = 'delete from sandbox.objects where path = any($1) returning id, path as name';
      return c.json(await db.query(remove, [paths]));
    })
    .get(`/object/${BUCKET}/:path{.+}`, async (c) => {
      const [found] = await db.query<{ content: Uint8Array<ArrayBuffer>; type: string }>(
        'select content, type from sandbox.objects where path = $1',
        [c.req.param('path')],
      );
      if (!found || !isServiceRole(c)) refuse(404, 'not_found', 'Object not found');
      return c.body(found.content, 200, { 'Content-Type': found.type });
    });
}

/** Lists one level, as Storage does: folders first, and with nothing but their name. */
function listFolder(
  db: Database,
  { prefix, limit, offset, sortBy }: v.InferOutput<typeof ListRequest>,
): Promise<unknown[]> {
  return db.query(
    `with below as (
       select *, substr(path, length($1) + 1) as rest
       from sandbox.objects where starts_with(path, $1)
     ), entries as (
       select rest collate "C" as name, id, created_at, created_at as updated_at,
         jsonb_build_object('size', length(content), 'mimetype', type) as metadata
       from below where rest not like '%/%'
       union
       select split_part(rest, '/', 1), null, null, null, null from below where rest like '%/%'
     )
     select * from entries
     order by id is not null, ${sortBy.column} ${sortBy.order}, name limit $2 offset $3`,
    [prefix.replace(/([^/])$/, '$1/'), limit, offset],
  );
}

/** supabase-js sends a Blob as a form's nameless field, and anything else as the body. */
async function uploadedFile(c: Context): Promise<Blob> {
  const type = c.req.header('Content-Type') ?? '';
  if (!type.startsWith('multipart/form-data')) {
    return new Blob([await c.req.arrayBuffer()], { type });
  }
  const file = (await c.req.formData()).get('');
  return file instanceof Blob ? file : refuse(400, 'Error', 'No content provided');
}

function isUpsert(c: Context): boolean {
  return c.req.header('x-upsert') === 'true';
}

/** Storage answers its refusals with HTTP 400, and puts the real status in the body. */
function refuse(status: number, error: string, message: string): never {
  const res = Response.json({ statusCode: String(status), error, message }, { status: 400 });
  throw new HTTPException(400, { res });
}
