import type { RemoteDeclaration } from '@bananas/site/remote-list';

interface Declaration<Component> extends RemoteDeclaration {
  routes: (RemoteDeclaration['routes'][number] & { component: Component })[];
  slots: (RemoteDeclaration['slots'][number] & { component: Component })[];
}

/** `Mounts` is the remote's `src/mounts.ts`, so that a misnamed component is a type error. */
export function defineRemote<Mounts>(declaration: Declaration<keyof Mounts>): RemoteDeclaration {
  return declaration;
}
