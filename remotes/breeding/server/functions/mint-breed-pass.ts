import { handleCall } from '@bananas/backend';
import { MINT_PASS_CALL } from '../../contract/orders';
import { payForOrder } from '../pay-for-order';

export default handleCall(MINT_PASS_CALL, payForOrder);
