import { Hono } from 'hono';
import { CATALOGUE } from './catalogue';

/** An IPFS gateway that holds the collection's pictures. */
export const art = new Hono().get('/ipfs/:cid', (context) => {
  const artwork = CATALOGUE.find(({ cid }) => cid === context.req.param('cid'));
  if (!artwork) return context.text('This gateway holds no such file.', 404);
  return context.body(artwork.svg, 200, {
    'content-type': 'image/svg+xml',
    'cache-control': 'public, max-age=86400',
  });
});
