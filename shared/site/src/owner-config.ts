import * as v from 'valibot';
import { Brand } from './brand';
import { SiteConfig } from './site-config';

/** `config.json` as an owner writes it, with all of the brand checked. */
export const OwnerConfig = v.object({ ...SiteConfig.entries, brand: v.optional(Brand) });
