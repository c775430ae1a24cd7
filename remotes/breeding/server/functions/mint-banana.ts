import { handleCall } from '@bananas/backend';
import { MINT_BANANA_CALL } from '../../contract/orders';
import { payForOrder } from '../pay-for-order';

export default handleCall(MINT_BANANA_CALL, payForOrder);
