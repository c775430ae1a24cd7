import { createHash } from 'node:crypto';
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

export function remoteBuild(
  name: string,
  { version = '1.0.0', host = '^1.0.0', path = `/${name}` } = {},
) {
  const script = `// ${name} ${version}`;
  const integrity = `sha384-${createHash('sha384').update(script).digest('base64')}`;
  const routes = [{ path, component: 'Page', title: name }];
  const manifest = {
    name,
    version,
    entry: 'entry.js',
    integrity,
    host,
    routes,
    slots: [],
    actions: [],
  };
  return tempFolder({ 'entry.js': script, 'remote.json': JSON.stringify(manifest) });
}

export function shellBuild({ version = '1.0.0', host = '1.0.0' } = {}) {
  return tempFolder({
    'index.html': `<script>start('${version}')</script>`,
    'app.html': `<script>start('${version}')</script>`,
    [`static/${version}.js`]: '',
    'shell.json': JSON.stringify({ version, host }),
  });
}
