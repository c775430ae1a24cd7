import { CodedError, errorMessage } from '@bananas/domain/errors';
import { OwnerConfig } from '@bananas/site/owner-config';
import type * as v from 'valibot';
import { parseJson } from '../read-json';
import { readPictures } from './pages/read-pictures';
import { toJson } from './read-site';
import { describeUnknown, unknownKeys } from './checks/unknown-keys';

interface CheckedConfig {
  /** As the site gets it. */
  config: v.InferInput<typeof OwnerConfig>;
  /** The brand's picture files, by their path on the site. */
  pictures: Record<string, Uint8Array>;
  warnings: string[];
}

/** A key that is nearly a known one is refused, since the known one's default would stand in for it. */
export async function checkConfig(file: string, given: unknown): Promise<CheckedConfig> {
  const unknown = unknownKeys(OwnerConfig, given);
  const warnings = unknown
    .filter(({ nearest }) => !nearest)
    .map(({ path }) => `"${path}" is not a known key, and has no effect.`);
  const slips = unknown
    .filter(({ nearest }) => nearest)
    .map((key) => `\n  ${describeUnknown(key)}`)
    .join('');

  let config: CheckedConfig['config'];
  try {
    config = parseJson(file, toJson(given), OwnerConfig);
  } catch (error) {
    const others = warnings.map((warning) => `\n  ${warning}`).join('');
    throw new CodedError('bad_file', errorMessage(error) + slips + others);
  }
  if (slips) throw new CodedError('bad_file', `${file} is not valid:${slips}`);
  if (!config.brand) return { config, pictures: {}, warnings };

  const { brand, files } = await readPictures(file, config.brand);
  return { config: { ...config, brand }, pictures: files, warnings };
}
