import { parseRarity, RARITIES, type Rarity } from './rarity';
import type { KnownTemplates } from './template-ids';

export const NFT_CONTRACT = 'atomicassets';
export const PARENT_SCHEMA = 'banana';
export const LAND_SCHEMA = 'land';

export const GALLERY_HIDDEN_TEMPLATE = 898473;
export const NON_PARENT_TEMPLATES: readonly number[] = [GALLERY_HIDDEN_TEMPLATE, 898447];

// The ids on mainnet and in the sandbox. A running game takes its own from its rules.
export const PASS_TEMPLATE = 898488;

export const CHILD_TEMPLATES: Record<Rarity, number> = {
  common: 898502,
  uncommon: 898503,
  rare: 898504,
  epic: 898508,
  legendary: 898506,
  mythic: 898507,
};

export const LAND_TEMPLATES: Record<Rarity, number> = {
  common: 898533,
  uncommon: 898534,
  rare: 898535,
  epic: 898536,
  legendary: 898537,
  mythic: 898538,
};

export const LAND_NAMES: Record<Rarity, string> = {
  common: 'Baron Banana-Land',
  uncommon: 'Buff Banana-Land',
  rare: 'Brisk Banana-Land',
  epic: 'Blissful Banana-Land',
  legendary: 'Battle Banana-Land',
  mythic: "Ballin' 24K Gold Banana-Land",
};

export type StakeKind = 'parent' | 'land';

/** What an NFT of the collection is in the game. A parent or Land may have no known rarity. */
export type NftRole =
  | { kind: StakeKind; rarity: Rarity | undefined }
  | { kind: 'pass' | 'other'; rarity: undefined };

export interface TemplateFacts {
  templateId: number | null;
  schema: string;
  /** From the template's immutable data: an asset's own data can be edited after the mint. */
  name?: string | undefined;
  rarity?: string | undefined;
}

/** The role that the rules give a template, or that an earlier version gave it. */
export function listedRole(templateId: number | null, known: KnownTemplates): NftRole | undefined {
  for (const ids of [known, ...(known.earlier ?? [])]) {
    if (templateId === ids.pass) return { kind: 'pass', rarity: undefined };
    const land = RARITIES.find((each) => ids.land[each] === templateId);
    if (land) return { kind: 'land', rarity: land };
    const child = RARITIES.find((each) => ids.children[each] === templateId);
    if (child) return { kind: 'parent', rarity: child };
  }
  return undefined;
}

/** Every template whose NFTs are Breed Passes. */
export function passTemplates(known: KnownTemplates): number[] {
  const ids = new Set([known, ...(known.earlier ?? [])].map(({ pass }) => pass));
  return [...ids].filter((id) => listedRole(id, known)?.kind === 'pass');
}

export function roleByData({ templateId, schema, name, rarity }: TemplateFacts): NftRole {
  const isPack = [name, rarity].some((text) => text?.trim().toLowerCase() === 'pack');
  if (templateId !== null && !isPack && !NON_PARENT_TEMPLATES.includes(templateId)) {
    if (schema === LAND_SCHEMA) return { kind: 'land', rarity: parseRarity(rarity) };
    if (schema === PARENT_SCHEMA) return { kind: 'parent', rarity: parseRarity(rarity) };
  }
  return { kind: 'other', rarity: undefined };
}

export function classifyNft(facts: TemplateFacts, known: KnownTemplates): NftRole {
  return listedRole(facts.templateId, known) ?? roleByData(facts);
}
