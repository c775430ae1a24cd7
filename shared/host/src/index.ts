export type {
  AnswerSchema,
  ContractCall,
  FunctionCall,
  LinkProps,
  LogEntry,
  Navigate,
  PerformanceLog,
  RemoteReport,
  RouteParams,
  Signer,
  SlotProps,
  ToastOptions,
  WalletCheck,
  WalletProvider,
} from './api-types';
export { useActivity, type Activity, type ActivityState } from './activity/activity-store';
export {
  sendActivity,
  type ActivityCall,
  type ActivityOutcome,
  type SentActivity,
} from './activity/send-activity';
export { callFunction } from './backend';
export { getConfig } from './config';
export { signInDeveloper, signOutDeveloper, useDeveloper, type DeveloperState } from './developer';
export {
  announceHoldings,
  FOLLOWS_HOLDINGS,
  useHoldingChanges,
  type GainedNft,
  type HoldingChanges,
} from './holdings';
export { Link, useNavigate, useParams, useSearchParams } from './navigation';
export { performanceLog } from './performance-log';
export { listRemotes, overrideRemote } from './remotes';
export { useSigner } from './signer';
export { Slot } from './slot';
export { toast } from './toast';
export {
  checkWallet,
  connectWallet,
  disconnectWallet,
  ensureWalletToken,
  useWallet,
  type WalletState,
} from './wallet';
