import '@bananas/ui/theme/global.css';
import { errorMessage } from '@bananas/domain/errors';
import { RemoteList } from '@bananas/site/remote-list';
import { SiteConfig } from '@bananas/site/site-config';
import { followActivity, installServices } from '@bananas/host/shell';
import { createRoot, type Root } from 'react-dom/client';
import { followAccount } from './account/follow-account';
import { App } from './app';
import { loadSupabaseOnFirstInput } from './backend/call-backend';
import { BootFailure } from './boot/boot-failure';
import { fillGaps } from './boot/fill-gaps';
import { readSiteFile } from './browser/read-site-file';
import { startPageGuards } from './page-guards/page-guards';
import { chooseReleases } from './remotes/choose-release';
import { loadAhead } from './remotes/load-ahead';
import { remoteStore } from './remotes/remote-store';
import { createServices } from './services';
import { loadToastsOnFirstInput } from './toasts/show-toast';

async function start(root: Root): Promise<void> {
  const [gaps] = await Promise.allSettled([fillGaps()]);
  const [config, list] = await Promise.allSettled([
    readSiteFile('config.json', SiteConfig),
    readSiteFile('remotes.json', RemoteList),
  ]);
  if (gaps.status === 'rejected' || config.status === 'rejected' || list.status === 'rejected') {
    const failures = [gaps, config, list].filter((file) => file.status === 'rejected');
    const reasons = failures.map(({ reason }) => errorMessage(reason));
    root.render(<BootFailure reasons={reasons} onRetry={() => location.reload()} />);
    return;
  }

  const services = createServices(config.value);
  installServices(services);
  remoteStore.setState({ remotes: chooseReleases(list.value) });
  const mayDraw = loadAhead();
  followAccount();
  services.wallet.restore();
  followActivity();
  loadToastsOnFirstInput();
  loadSupabaseOnFirstInput();
  startPageGuards();
  await mayDraw;
  root.render(<App />);
}

// Not hydrated: the pre-rendered hero knew neither the config nor the remotes.
const container = document.getElementById('root');
if (container) void start(createRoot(container));
