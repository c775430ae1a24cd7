import { once } from 'node:events';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import * as v from 'valibot';
import type { Keyring } from './keyring';
import { readBody } from '../server/read-body';

const FEE_COLLECTOR = 'fuel.gm';
const FEE = '0.01000000 WAX';
const COSTS = { cpu: '0.00900000 WAX', net: '0.00100000 WAX', ram: '0.00000000 WAX' };

const Request = v.object({ request: v.string(), signer: v.object({ actor: v.string() }) });

type ProviderFault = 'provider_fee' | 'provider_refuses' | 'provider_hangs' | 'provider_down';

/** Cosigns for free, unless a fault makes it charge, refuse, hang or fail. */
export function createFeeProvider(keyring: Keyring, isOn: (fault: ProviderFault) => boolean): Hono {
  return new Hono()
    .basePath('/v1/resource_provider')
    .use(cors())
    .post('/request_transaction', async (c) => {
      const { request, signer } = await readBody(c, Request);
      if (isOn('provider_hangs')) await once(c.req.raw.signal, 'abort');
      if (isOn('provider_down')) return c.html('<h1>502 Bad Gateway</h1>', 502);
      if (isOn('provider_refuses')) {
        return c.json({ code: 400, message: 'Network resources not required', data: {} }, 400);
      }

      const charges = isOn('provider_fee');
      const { transaction, signature } = keyring.cosign(
        keyring.readRequest(request).getRawTransaction(),
        charges ? [keyring.payWax(signer.actor, FEE_COLLECTOR, FEE)] : [],
      );
      const data = {
        request: ['transaction', transaction],
        signatures: [signature],
        version: null,
      };
      return charges
        ? c.json({ code: 402, data: { ...data, fee: FEE, costs: COSTS } }, 402)
        : c.json({ code: 200, data });
    });
}
