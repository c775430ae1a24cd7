/* The shell's side of the host. It is not shared at runtime, so a remote must never import it. */

export { activityStore } from './activity/activity-store';
export { followActivity } from './activity/follow-activity';
export { developerStore } from './developer';
export { followsHoldings, holdingsStore, NO_CHANGES } from './holdings';
export type { BackendCall, HostServices, ToastKind, WalletService } from './host-services';
export { installServices, service } from './installed-services';
export { SignerContext } from './signer';
export { DISCONNECTED, walletStore } from './wallet';
