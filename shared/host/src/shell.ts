/* The shell's side of the host. It is not shared at runtime, so a remote must never import it. */

export { activityStore } from './activity/activity-store';
export { followActivity } from './activity/follow-activity';
export { developerStore } from './services/developer';
export { followsHoldings, holdingsStore, NO_CHANGES } from './services/holdings';
export type { BackendCall, HostServices, ToastKind, WalletService } from './services/host-services';
export { installServices, service } from './services/installed-services';
export { SignerContext } from './services/signer';
export { DISCONNECTED, walletStore } from './services/wallet';
