/* All that needs WharfKit, which the rest of the shell loads on demand through this file. */

export { checkWallet, proveAccount } from './proof';
export { leaveWombat, login } from './sessions';
export { signAction, type Signing } from './sign';
