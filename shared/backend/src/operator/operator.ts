// What the owner sees and does. A call that uses these must have `auth: 'developer'`.

export { releaseHealth } from '../releases/release-health';
export { describeChecks } from './describe-checks';
export { describeQueue } from './describe-queue';
export { listUsers } from './list-users';
export { refundItem, retryItem } from './queue-actions';
export { changeControls, describeControls } from './switches';
