import '@bananas/ui/global.css';
import { errorMessage } from '@bananas/domain/errors';
import { RemoteList } from '@bananas/domain/remote-list';
import { SiteConfig } from '@bananas/domain/site-config';
import { installServices } from '@bananas/host/shell';
import { createRoot, type Root } from 'react-dom/client';
import { followAccount } from './account/follow-account';
import { App } from './app';
import { BootFailure } from './boot/boot-failure';
import { readSiteFile } from './boot/read-site-file';
import { startLogUploads } from './performance/upload-log';
import { remoteStore } from './remotes/remote-store';
import { createServices } from './services';
import { loadToastsOnFirstInput } from './toasts/show-toast';

async function start(root: Root): Promise<void> {
  const [config, list] = await Promise.allSettled([
    readSiteFile('config.json', SiteConfig),
    readSiteFile('remotes.json', RemoteList),
  ]);
  if (config.status === 'rejected' || list.status === 'rejected') {
    const failures = [config, list].filter((file) => file.status === 'rejected');
    const reasons = failures.map(({ reason }) => errorMessage(reason));
    root.render(<BootFailure reasons={reasons} onRetry={() => location.reload()} />);
    return;
  }

  const services = createServices(config.value);
  installServices(services);
  remoteStore.setState({ remotes: list.value.remotes });
  followAccount();
  services.wallet.restore();
  startLogUploads();
  loadToastsOnFirstInput();
  root.render(<App />);
}

// Not hydrated: the pre-rendered hero knew neither the config nor the remotes.
const container = document.getElementById('root');
if (container) void start(createRoot(container));
