import { ActivityAnswer } from '@bananas/domain/wire/activity';
import type { SiteConfig } from '@bananas/site/site-config';
import type { HostServices } from '@bananas/host/shell';
import { callBackend } from './backend/call-backend';
import { developerAuth } from './developer/developer-auth';
import { clearLog, readLog, recordEntry } from './performance/stored-log';
import { saveOverride } from './remotes/loading/overrides';
import { reportRemotes } from './remotes/remote-reports';
import { RemoteSlot } from './remotes/remote-slot';
import { remoteStore } from './remotes/remote-store';
import { routingServices } from './routing/routing-services';
import { showToast } from './toasts/show-toast';
import { wallet } from './wallet/wallet';

export function createServices(config: SiteConfig): HostServices {
  return {
    ...routingServices,
    config,
    wallet,
    callFunction: callBackend,
    activityAnswer: ActivityAnswer,
    toast: showToast,
    Slot: RemoteSlot,
    performanceLog: {
      record: recordEntry,
      read: readLog,
      clear: clearLog,
      upload: async () =>
        (await import(/* webpackChunkName: "later" */ './performance/upload-log')).uploadLog(),
    },
    developer: developerAuth,
    remotes: {
      list: () => reportRemotes(remoteStore.getState().remotes),
      override(name, address) {
        saveOverride(name, address);
        location.reload();
      },
    },
  };
}
