import { findOwned } from 'bananas/clients/chain/owned-assets';
import {
  type Deps,
  handleCall,
  listOrders,
  type Offer,
  openOrder,
  payOrder,
  Refusal,
} from 'bananas/server';
import { burnPack, listKinds, listOpened, orderPack, type PackKind } from '../../contract/packs';

function readKinds({ db }: Deps): Promise<PackKind[]> {
  return db.query('select template_id, name, draws, chances from game.pack_kinds order by 1');
}

async function offerFor(deps: Deps, account: string, pack: string): Promise<Offer> {
  const held = (await findOwned(deps.chain, account, [pack])).get(pack);
  const kind = (await readKinds(deps)).find(({ template_id }) => template_id === held?.template_id);
  if (!kind) throw new Refusal(409, 'no_such_pack', `#${pack} is not a pack in your wallet.`);
  return {
    kind: 'pack',
    title: `Open ${kind.name} #${pack}`,
    price: { burn: [pack] },
    prizes: Array.from({ length: kind.draws }, () => kind.chances),
    terms: { pack },
  };
}

export default [
  handleCall(listKinds, (_, deps) => readKinds(deps)),
  handleCall(orderPack, async (payload, deps, account) => {
    const offer = (): Promise<Offer> => offerFor(deps, account, payload.asset_id);
    const { order, actions } = await openOrder(deps, { account, payload }, offer);
    return { order, burn: actions[0] };
  }),
  handleCall(burnPack, async (payload, deps, account) => {
    const { order_id: orderId, signed } = payload;
    return (await payOrder(deps, { account, payload }, { orderId, signed })).order;
  }),
  handleCall(listOpened, (_, deps, account) => listOrders(deps, account)),
];
