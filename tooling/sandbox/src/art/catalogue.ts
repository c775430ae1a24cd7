import { RARITIES, type Rarity } from '@bananas/domain/rarity';
import {
  CHILD_TEMPLATES,
  LAND_NAMES,
  LAND_TEMPLATES,
  NON_PARENT_TEMPLATES,
  PASS_TEMPLATE,
} from '@bananas/domain/templates';
import { Base58, Bytes, Checksum256 } from '@wharfkit/antelope';

export interface Artwork {
  templateId: number;
  name: string;
  /** The picture's name in `pictures/`. */
  picture: string;
  cid: string;
}

const PARENT_NAMES: Record<Rarity, string> = {
  common: 'Buddy Banana',
  uncommon: 'Skater Banana',
  rare: 'Captain Banana',
  epic: 'Wizard Banana',
  legendary: 'King Banana',
  mythic: 'Cosmic Banana',
};

/** The CID hashes the picture's name, not its bytes, so that a redrawn picture keeps its place. */
function artwork(templateId: number, name: string, picture: string): Artwork {
  const digest = Checksum256.hash(Bytes.fromString(picture, 'utf8'));
  return { templateId, name, picture, cid: Base58.encode(`1220${digest.hexString}`) };
}

export const CATALOGUE: readonly Artwork[] = [
  ...RARITIES.map((rarity) =>
    artwork(CHILD_TEMPLATES[rarity], PARENT_NAMES[rarity], `parent-${rarity}`),
  ),
  ...RARITIES.map((rarity) =>
    artwork(LAND_TEMPLATES[rarity], LAND_NAMES[rarity], `land-${rarity}`),
  ),
  artwork(PASS_TEMPLATE, 'Breed Pass', 'breed-pass'),
  ...NON_PARENT_TEMPLATES.map((id, index) =>
    artwork(id, index === 0 ? 'Banana Crate' : 'Banana Pack', index === 0 ? 'crate' : 'pack'),
  ),
];
