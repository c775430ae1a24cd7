import { RARITIES, type Rarity } from '@bananas/domain/nfts/rarity';
import {
  CHILD_TEMPLATES,
  LAND_NAMES,
  LAND_TEMPLATES,
  GALLERY_HIDDEN_TEMPLATE,
  NON_PARENT_TEMPLATES,
  PASS_TEMPLATE,
} from '@bananas/domain/nfts/templates';
import { Base58, Bytes, Checksum256 } from '@wharfkit/antelope';
import { BREED_PASS, CRATE, PACK } from './goods';
import { LANDS } from './lands';
import { PARENTS } from './parents';

export interface Artwork {
  templateId: number;
  name: string;
  svg: string;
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

/** The CID hashes the template's id, not the picture, so that a redrawn picture keeps its place. */
function artwork(templateId: number, name: string, svg: string): Artwork {
  const digest = Checksum256.hash(Bytes.fromString(String(templateId), 'utf8'));
  return { templateId, name, svg, cid: Base58.encode(`1220${digest.hexString}`) };
}

export const CATALOGUE: readonly Artwork[] = [
  ...RARITIES.map((rarity) =>
    artwork(CHILD_TEMPLATES[rarity], PARENT_NAMES[rarity], PARENTS[rarity]),
  ),
  ...RARITIES.map((rarity) => artwork(LAND_TEMPLATES[rarity], LAND_NAMES[rarity], LANDS[rarity])),
  artwork(PASS_TEMPLATE, 'Breed Pass', BREED_PASS),
  ...NON_PARENT_TEMPLATES.map((id) =>
    id === GALLERY_HIDDEN_TEMPLATE
      ? artwork(id, 'Banana Crate', CRATE)
      : artwork(id, 'Banana Pack', PACK),
  ),
];
