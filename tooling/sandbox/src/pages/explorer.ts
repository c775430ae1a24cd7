import { CodedError } from '@bananas/domain/errors';
import { Hono } from 'hono';
import { html } from 'hono/html';
import * as v from 'valibot';
import { CATALOGUE } from '../art/catalogue';
import { Action, actionList } from './actions';
import { callSite } from './call-site';
import { card, facts, type Html, page } from './frame';

const NEWEST = 60;
const STAND_IN = 'The sandbox stands in here for the outside site that a live game links to.';
const DROPS = { drop: 'Latest drop', 'free-drop': 'Free drop' };

const Asset = v.object({
  asset_id: v.string(),
  owner: v.nullable(v.string()),
  schema: v.object({ schema_name: v.string() }),
  template: v.nullable(v.object({ template_id: v.string() })),
  data: v.record(v.string(), v.unknown()),
});
type Asset = v.InferOutput<typeof Asset>;

const Transaction = v.object({
  actions: v.optional(v.array(v.object({ block_num: v.number(), act: Action })), []),
});

function nameOf({ data, asset_id }: Asset): string {
  return typeof data.name === 'string' ? data.name : `#${asset_id}`;
}

function picture({ data }: Asset): Html | undefined {
  const artwork = CATALOGUE.find(({ cid }) => cid === data.img);
  return artwork && html`<img src="/ipfs/${artwork.cid}" width="400" height="400" alt="" />`;
}

function tile(asset: Asset): Html {
  return html`<a class="tile" href="/sandbox/explorer/asset/${asset.asset_id}"
    >${picture(asset)} ${nameOf(asset)}<small>#${asset.asset_id}</small></a
  >`;
}

function dropPage(title: string): Html {
  const pictures = CATALOGUE.map(
    ({ cid, name }) =>
      html`<div class="tile">
        <img src="/ipfs/${cid}" width="400" height="400" alt="" />${name}
      </div>`,
  );
  return page(
    title,
    STAND_IN,
    card(
      'Everything is free here',
      html`<p><a href="/sandbox">Make an account</a> with as many NFTs and BANANAS as you like.</p>
        <div class="tiles">${pictures}</div>`,
    ),
  );
}

/** Where the site's market, drop, asset and transaction links lead. */
export function createExplorer(site: Hono): Hono {
  const explorer = new Hono();
  for (const [path, title] of Object.entries(DROPS))
    explorer.get(`/${path}`, (c) => c.html(dropPage(title)));

  return explorer
    .get('/collection', async (c) => {
      const owner = c.req.query('owner');
      const query = new URLSearchParams({
        burned: 'false',
        sort: 'asset_id',
        order: 'desc',
        limit: String(NEWEST),
        ...(owner && { owner }),
      });
      const { data } = await callSite(
        site,
        `/atomicassets/v1/assets?${query}`,
        v.object({ data: v.array(Asset) }),
      );
      const title = data.length < NEWEST ? `${data.length} NFTs` : `The newest ${NEWEST} NFTs`;
      return c.html(
        page(
          owner ?? 'The collection',
          STAND_IN,
          card(title, html`<div class="tiles">${data.map(tile)}</div>`),
        ),
      );
    })
    .get('/asset/:id', async (c) => {
      const path = `/atomicassets/v1/assets/${encodeURIComponent(c.req.param('id'))}`;
      const { data: asset } = await callSite(site, path, v.object({ data: Asset }));
      const details = facts({
        owner: asset.owner ?? 'nobody: it was burned',
        schema: asset.schema.schema_name,
        template: asset.template?.template_id ?? 'none',
        ...asset.data,
      });
      return c.html(
        page(
          nameOf(asset),
          STAND_IN,
          card(
            `Asset #${asset.asset_id}`,
            html`<div class="portrait">${picture(asset)} ${details}</div>`,
          ),
        ),
      );
    })
    .get('/transaction/:id', async (c) => {
      const id = c.req.param('id');
      const { actions } = await callSite(
        site,
        `/v2/history/get_transaction?id=${encodeURIComponent(id)}`,
        Transaction,
      );
      if (!actions[0])
        throw new CodedError('not_found', 'The chain has no such transaction', { status: 404 });
      const content = html`${facts({ id })} ${actionList(actions.map(({ act }) => act))}`;
      return c.html(
        page('Transaction', STAND_IN, card(`In block ${actions[0].block_num}`, content)),
      );
    });
}
