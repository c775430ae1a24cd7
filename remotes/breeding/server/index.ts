// What other features and the operator's commands may use.
export { listOrders } from './describe-orders';
