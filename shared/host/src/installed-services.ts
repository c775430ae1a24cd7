import type { HostServices } from './host-services';

let installed: HostServices | undefined;

export function installServices(hostServices: HostServices): void {
  installed = hostServices;
}

export function services(): HostServices {
  if (!installed) {
    throw new Error('@bananas/host was used outside the shell. In a test, call createTestHost().');
  }
  return installed;
}
