import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export async function tempFolder(files: Record<string, string> = {}) {
  const dir = await mkdtemp(join(tmpdir(), 'bananas-cli-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    await mkdir(dirname(join(dir, file)), { recursive: true });
    await writeFile(join(dir, file), content);
  }
  return dir;
}

export interface RemoteOptions {
  version?: string;
  host?: string;
  paths?: string[];
  slot?: string;
  needs?: string[];
  container?: string;
  type?: 'module';
  /** The range of React that it needs. */
  react?: string;
  /** The body of the function that gives the exports of `./mounts`. */
  mounts?: string;
  /** Its lazy chunk. */
  lazy?: string;
  /** Replace or add to the build's files. */
  files?: Record<string, string>;
}

function parts(name: string, options: RemoteOptions) {
  const { version = '1.0.0', host = '^1.0.0', paths = [`/${name}`], slot, needs } = options;
  const { container = `bananas_${name}`, mounts = 'return { Page() {} };' } = options;
  const routes = paths.map((path) => ({ path, component: 'Page', title: name }));
  const fill = { slot, component: 'Page', title: name, order: 1, height: { narrow: 0, wide: 0 } };
  return {
    container,
    declaration: { version, host, routes, slots: slot ? [fill] : [], actions: [], needs },
    script: `// ${name} ${version}
      var ${container} = {
        init(scope) { this.scope = scope; },
        async get() { return () => { ${mounts} }; },
      };`,
  };
}

/** The least that a Module Federation 2 build has. */
export function remoteBuild(name: string, options: RemoteOptions = {}) {
  const { container, declaration, script } = parts(name, options);
  const assets = (async: string[]) => ({ js: { sync: [], async }, css: { sync: [], async: [] } });
  const manifest = {
    id: container,
    name: container,
    metaData: {
      name: container,
      globalName: container,
      publicPath: 'auto',
      remoteEntry: { name: 'entry.js', path: '', type: options.type ?? 'global' },
    },
    shared: [
      {
        name: 'react',
        singleton: true,
        requiredVersion: options.react ?? '^19.0.0',
        assets: assets([]),
      },
    ],
    remotes: [],
    exposes: [{ name: 'mounts', path: './mounts', assets: assets(['lazy.js']) }],
  };
  return tempFolder({
    'entry.js': script,
    'lazy.js': options.lazy ?? '// lazy',
    'mf-manifest.json': JSON.stringify(manifest),
    'remote.json': JSON.stringify(declaration),
    ...options.files,
  });
}

export function shellBuild({
  version = '1.0.0',
  host = '1.0.0',
  react = '19.3.1',
  script = '',
} = {}) {
  const head = `<title>Shell</title><meta property="og:image" content="/static/preview.jpg">`;
  const page = `${head}<script>/* ${version} */</script><div id="root"></div><script src="/static/${version}.js"></script>`;
  const shared = { react, '@bananas/host': host };
  return tempFolder({
    'index.html': page,
    'app.html': page,
    [`static/${version}.js`]: `${script}
      window.__FEDERATION__ = { __INSTANCES__: [{ name: 'shell', shareScopeMap: { default: { shell: '${version}' } } }] };
      document.getElementById('root').textContent = 'Drawn';`,
    'static/font.woff2': 'The same in every shell',
    'shell.json': JSON.stringify({
      version,
      host,
      shared,
      slots: ['home'],
    }),
  });
}
