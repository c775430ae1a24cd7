/* What no first screen needs. It is one chunk, fetched as soon as the page is drawn. */

import { returnFocusAfterDialogs } from '../page-guards/return-focus';
import { startLogUploads } from '../performance/upload-log';

export { ActivityDialog } from '../activity/activity-dialog';
export { uploadLog } from '../performance/upload-log';
export { OverrideBanner } from '../remotes/override-banner';
export { PreviewBanner } from '../remotes/preview-banner';
export { leaveWombat, login, withWharf } from '../wallet/exchange/ask-wallet';
export { WalletDialogHost } from '../wallet/wallet-dialog-host';

returnFocusAfterDialogs();
// A developer's page may be using a live backend, whose logs are for its visitors.
if (process.env.NODE_ENV === 'production') startLogUploads();
