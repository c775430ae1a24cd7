export { callFunction, type AnswerSchema, type FunctionCall } from './backend';
export { getConfig } from './config';
export { signInDeveloper, signOutDeveloper, useDeveloper, type DeveloperState } from './developer';
export {
  announceHoldings,
  FOLLOWS_HOLDINGS,
  useHoldingChanges,
  type GainedNft,
  type HoldingChanges,
} from './holdings';
export { Link, useNavigate, useSearchParams, type LinkProps, type Navigate } from './navigation';
export { performanceLog, type LogEntry, type PerformanceLog } from './performance-log';
export { listRemotes, overrideRemote, type RemoteReport } from './remotes';
export { useSigner, type Signer } from './signer';
export { Slot, type SlotProps } from './slot';
export { toast, type ToastOptions } from './toast';
export {
  connectWallet,
  disconnectWallet,
  ensureWalletToken,
  useWallet,
  type WalletProvider,
  type WalletState,
} from './wallet';
