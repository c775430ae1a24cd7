import type { HostServices } from './host-services';

let installed: Partial<HostServices> = {};

/** Pre-rendering has no config, and so installs only what draws a page. */
export function installServices(services: Partial<HostServices>): void {
  installed = services;
}

export function service<Name extends keyof HostServices>(name: Name): HostServices[Name] {
  const found: Partial<HostServices>[Name] = installed[name];
  if (found) return found;
  throw new Error(`The host's "${name}" is not installed. In a test, call createTestHost().`);
}
