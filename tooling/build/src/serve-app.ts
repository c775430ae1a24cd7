import { createRsbuild, defaultAllowedOrigins, mergeRsbuildConfig } from '@rsbuild/core';
import { SHELL, type App } from './apps';
import { remoteConfig } from './build-remote';
import { shellConfig } from './build-shell';
import { runBuild } from './preset';

/**
 * A remote's Fast Refresh starts after React has, and finds it among this hook's renderers. The
 * hook that Fast Refresh would install keeps none, and a remote's edits would never render.
 */
const KEEP_RENDERERS = `window.__REACT_DEVTOOLS_GLOBAL_HOOK__ ??= {
  renderers: new Map(),
  supportsFiber: true,
  inject(renderer) { return this.renderers.set(this.renderers.size + 1, renderer).size; },
  onScheduleFiberRoot() {},
  onCommitFiberRoot() {},
  onCommitFiberUnmount() {},
};`;

interface ServeOptions {
  /** The first port to try. */
  port: number;
  /** Sites that may load this app, besides those on loopback. */
  allowOrigins: readonly string[];
}

export interface DevServer {
  url: string;
  /** The shell's page, whose scripts come from this server wherever the page is served. */
  page(): Promise<string>;
  close(): Promise<void>;
}

/** The development shell as plain files, under which a remote's dev server can still hot reload. */
export async function buildDevShell(shell: App): Promise<void> {
  await runBuild(
    mergeRsbuildConfig(shellConfig(shell, 'development', KEEP_RENDERERS), {
      dev: { hmr: false },
      output: { sourceMap: false, filename: { js: '[name].[contenthash:10].js' } },
    }),
  );
}

/** Serves one app with hot reload, and resolves once it has compiled. */
export async function serveApp(app: App, options: ServeOptions): Promise<DevServer> {
  // A build earlier in this process leaves it at production, which switches Fast Refresh half off.
  process.env.NODE_ENV = 'development';
  const own =
    app.name === SHELL
      ? shellConfig(app, 'development', KEEP_RENDERERS)
      : remoteConfig(app, 'development');
  const config = mergeRsbuildConfig(own, {
    dev: { assetPrefix: true, client: { protocol: 'ws', host: '127.0.0.1', port: '<port>' } },
    server: {
      port: options.port,
      cors: { origin: [defaultAllowedOrigins, ...options.allowOrigins] },
    },
  });
  const rsbuild = await createRsbuild({ cwd: app.dir, config });
  const { server, port } = await rsbuild.startDevServer({ getPortSilently: true });
  const { web } = server.environments;
  if (!web) throw new Error(`${app.name} has no web build to serve.`);
  await web.getStats();
  return {
    url: `http://127.0.0.1:${port}`,
    page: () => web.getTransformedHtml('app'),
    close: () => server.close(),
  };
}
