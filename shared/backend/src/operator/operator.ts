// What the owner sees and does. A call that uses these must have `auth: 'developer'`.

export { readDays } from '../history/daily-play';
export { releaseHealth } from '../releases/release-health';
export { describeChecks } from './describe-checks';
export { describeQueue } from './describe-queue';
export { setBudget } from './features';
export { grant } from './grant';
export { listUsers } from './list-users';
export { logAction, readLog } from './log';
export { refundItem, retryItem } from './queue-actions';
export { changeControls, describeControls } from './switches';
