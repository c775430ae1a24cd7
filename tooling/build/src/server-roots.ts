import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isSourceCheckout, WORKSPACE_DIR } from './apps';
import { findOwnRemote } from './own-remote';

/** Stands for `shared/backend` wherever a feature can be named. */
export const PLATFORM = 'platform';

/** Where the platform or one feature keeps its server. */
export interface ServerRoot {
  feature: string;
  /** Holds its package.json. */
  dir: string;
  /** Holds `functions` and the other folders of modules, which have this ending. */
  code: string;
  ending: '.ts' | '.js';
  migrations: string;
  /** It lives in another repository. */
  isOutside: boolean;
}

/** An installed package has its server code compiled, at the same paths under `dist`. */
function packaged(feature: string, dir: string, code: string, migrations: string): ServerRoot {
  const isSource = isSourceCheckout();
  return {
    feature,
    dir: join(WORKSPACE_DIR, dir),
    code: join(WORKSPACE_DIR, isSource ? '' : 'dist', code),
    ending: isSource ? '.ts' : '.js',
    migrations: join(WORKSPACE_DIR, migrations, 'migrations'),
    isOutside: false,
  };
}

const platformRoot = (): ServerRoot =>
  packaged(PLATFORM, '', 'shared/backend/src', 'shared/backend/supabase');

/** The path of one of the platform's modules, for a bundler. */
export function platformModule(name: string): string {
  const { code, ending } = platformRoot();
  return join(code, name + ending);
}

/** The platform's, those of the features that come with it, and that of the feature in this folder. */
export function serverRoots(): ServerRoot[] {
  const own = findOwnRemote();
  const roots = readdirSync(join(WORKSPACE_DIR, 'remotes'))
    .filter((name) => name !== own?.name)
    .map((name) =>
      packaged(name, `remotes/${name}`, `remotes/${name}/server`, `remotes/${name}/server`),
    );
  if (own) {
    const code = join(own.dir, 'server');
    const migrations = join(code, 'migrations');
    roots.push({
      feature: own.name,
      dir: own.dir,
      code,
      ending: '.ts',
      migrations,
      isOutside: true,
    });
  }
  return [platformRoot(), ...roots];
}
