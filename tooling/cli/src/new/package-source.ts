import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import * as v from 'valibot';

const Specs = v.optional(v.record(v.string(), v.string()), {});
const Manifest = v.object({ dependencies: Specs, devDependencies: Specs });
const Lockfile = v.object({
  packages: v.record(v.string(), v.object({ resolved: v.optional(v.string()) })),
});
const Packed = v.tuple([v.object({ filename: v.string() })]);

/** A URL or a path. A bare version would mean the public registry, whose "bananas" is not ours. */
const NAMES_ITS_SOURCE = /^(file|https?|git(\+\w+)?|github|gitlab|bitbucket):/;

function readIfValid<Value>(file: string, schema: v.GenericSchema<unknown, Value>): Value | null {
  const text = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? parsed.output : null;
}

/** The nearest project at or above `dir` in which `packageDir` is installed. */
export function findOuterProject(dir: string, packageDir: string): string | undefined {
  const installed = join(dir, 'node_modules/bananas');
  if (existsSync(installed) && realpathSync(installed) === realpathSync(packageDir)) return dir;
  return dirname(dir) === dir ? undefined : findOuterProject(dirname(dir), packageDir);
}

/** The lockfile comes first, since it pins a git URL to the commit that is running now. */
function recordedSource(project: string): string | undefined {
  const lock = readIfValid(join(project, 'node_modules/.package-lock.json'), Lockfile);
  const manifest = readIfValid(join(project, 'package.json'), Manifest);
  return [
    lock?.packages['node_modules/bananas']?.resolved,
    manifest?.dependencies.bananas,
    manifest?.devDependencies.bananas,
  ].find((spec) => spec !== undefined && NAMES_ITS_SOURCE.test(spec));
}

function packInto(projectDir: string, packageDir: string): string {
  const vendor = join(projectDir, 'vendor');
  mkdirSync(vendor, { recursive: true });
  const output = execSync(`npm pack --json "${packageDir}"`, { cwd: vendor, encoding: 'utf8' });
  return `file:vendor/${v.parse(Packed, JSON.parse(output))[0].filename}`;
}

/**
 * What the new project in `projectDir` writes as its dependency on this package: the tarball or URL
 * that the outer project installed. When there is none, it gets a tarball of its own.
 */
export function packageSource(projectDir: string, packageDir: string): string {
  const outer =
    findOuterProject(dirname(projectDir), packageDir) ?? findOuterProject(packageDir, packageDir);
  const spec = outer && recordedSource(outer);
  if (spec && !spec.startsWith('file:')) return spec;

  const file = spec && resolve(outer, spec.slice('file:'.length));
  if (!file || !/\.(tgz|tar(\.gz)?)$/.test(file) || !existsSync(file)) {
    return packInto(projectDir, packageDir);
  }
  return `file:${relative(projectDir, file).replaceAll(sep, '/')}`;
}
