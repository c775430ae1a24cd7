import { CodedError } from '@bananas/domain/errors';
import { FunctionRegion } from '@supabase/supabase-js';
import * as v from 'valibot';
import type { SupabaseCli } from './supabase-cli';

const Projects = v.nullable(
  v.array(v.object({ id: v.string(), name: v.string(), region: v.string(), status: v.string() })),
  [],
);
const ApiKeys = v.array(
  v.object({ name: v.string(), type: v.nullish(v.string()), api_key: v.nullish(v.string()) }),
);

export interface Project {
  name: string;
  /** Where its functions should run. */
  region: string | undefined;
  publicKeys: string[];
  secretKey: string;
}

/** Functions run in fewer regions than databases do. */
export function nearestFunctionRegion(databaseRegion: string): string | undefined {
  const regions: string[] = Object.values(FunctionRegion);
  const [continent, part] = databaseRegion.split('-');
  return [databaseRegion, `${continent}-${part}-`, `${continent}-`]
    .map((start) => regions.find((region) => region.startsWith(start)))
    .find(Boolean);
}

export async function readProject(cli: SupabaseCli, ref: string): Promise<Project> {
  const project = (await cli.read(Projects, 'projects', 'list')).find(({ id }) => id === ref);
  if (!project) {
    const message = `Your Supabase login has no project ${ref}. Check DATABASE_URL, or run "npx supabase login".`;
    throw new CodedError('no_project', message);
  }
  if (!project.status.startsWith('ACTIVE')) {
    const message = `The project ${project.name} is ${project.status}. Restore it, or wait until it has started.`;
    throw new CodedError('no_project', message);
  }

  const keys = await cli.read(ApiKeys, 'projects', 'api-keys', `--remote=${ref}`, '--reveal');
  const keysOf = (type: string, legacyName: string): string[] =>
    [
      ...keys.filter((key) => key.type === type),
      ...keys.filter((key) => key.name === legacyName && (key.type ?? 'legacy') === 'legacy'),
    ].flatMap(({ api_key }) => api_key || []);
  const publicKeys = keysOf('publishable', 'anon');
  const [secretKey] = keysOf('secret', 'service_role');
  if (!secretKey || publicKeys.length === 0) {
    const message = `Create a publishable and a secret key in the API settings of ${project.name}.`;
    throw new CodedError('no_api_keys', message);
  }
  return {
    name: project.name,
    region: nearestFunctionRegion(project.region),
    publicKeys,
    secretKey,
  };
}
