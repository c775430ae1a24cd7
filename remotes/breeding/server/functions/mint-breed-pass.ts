import { MintPassRequest } from '../../contract/orders';
import { mintHandler } from '../mint-handlers';

export default mintHandler('pass', MintPassRequest);
