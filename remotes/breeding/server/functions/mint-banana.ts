import { MintBananaRequest } from '../../contract/orders';
import { mintHandler } from '../mint-handlers';

export default mintHandler('breed', MintBananaRequest);
