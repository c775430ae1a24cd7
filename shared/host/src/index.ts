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
} from './services/api-types';
export { useActivity, type Activity, type ActivityState } from './activity/activity-store';
export {
  sendActivity,
  type ActivityCall,
  type ActivityOutcome,
  type SentActivity,
} from './activity/send-activity';
export { callFunction } from './services/backend';
export { getConfig } from './services/config';
export {
  signInDeveloper,
  signOutDeveloper,
  useDeveloper,
  type DeveloperState,
} from './services/developer';
export {
  announceHoldings,
  FOLLOWS_HOLDINGS,
  useHoldingChanges,
  type GainedNft,
  type HoldingChanges,
} from './services/holdings';
export {
  Link,
  useNavigate,
  useParams,
  useSearchParams,
  useSearchState,
} from './services/navigation';
export { performanceLog } from './services/performance-log';
export { listRemotes, overrideRemote } from './services/remotes';
export { useSigner } from './services/signer';
export { Slot } from './services/slot';
export { toast } from './services/toast';
export {
  checkWallet,
  connectWallet,
  disconnectWallet,
  ensureWalletToken,
  useWallet,
  type WalletState,
} from './services/wallet';
