import * as v from 'valibot';

/*
 * The shell imports only the types of this file, since it has no bytes to spare for the checks.
 * `configure` makes them, before a brand reaches a site.
 */

const text = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(/\S/, 'must not be empty'),
    v.maxLength(most, `must be at most ${most} characters`),
  );

function list<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(most, `must list at most ${most}`));
}

/** Valibot takes a list for an object, and would find no fault in one whose keys are all optional. */
function notList<Input, Output>(
  object: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input, Output> {
  return v.pipe(
    v.custom<Input>((value) => !Array.isArray(value), 'must be an object, not a list'),
    object,
  );
}

const isAddress = (value: string): boolean =>
  /^https?:\/\/[^\s/]+\S*$/.test(value) && URL.canParse(value);

const Link = v.pipe(text(2000), v.check(isAddress, 'must be an http(s) address'));

const SECURE = /^(https:|http:\/\/(127\.0\.0\.1|localhost)(:\d+)?\/)/;
const SITE_PATH = /^(\/[\w-][\w.-]*)+\.\w+$/;

/** Whether a picture is a file beside the owner's `config.json`, which `configure` copies to the site. */
export function isPictureFile(picture: string): boolean {
  return /^[^/\\:][^:]*\.(png|jpe?g|webp|gif|svg)$/i.test(picture);
}

const Picture = v.pipe(
  text(2000),
  v.check(
    (value) => !value.startsWith('http:') || SECURE.test(value),
    'must start with https: a browser blocks an http picture on a secure site',
  ),
  v.check(
    (value) => isAddress(value) || SITE_PATH.test(value) || isPictureFile(value),
    'must be an https address, a PNG, JPEG, WebP, GIF or SVG file beside config.json such as "logo.png", or a path on the site such as "/logo.png"',
  ),
);

export const isSvg = (picture: string): boolean => /\.svg($|[?#])/i.test(picture);

const PreviewPicture = v.pipe(
  Picture,
  v.check((value) => !isSvg(value), 'must be a PNG or JPEG: link previews do not show SVG'),
);

const Percent = v.pipe(
  v.number(),
  v.gtValue(0, 'must be more than 0'),
  v.check((value) => Number(value.toFixed(2)) === value, 'must have at most two decimals'),
);

const Tokenomics = v.object({
  lead: v.optional(text(300)),
  /** In whole BANANAS. */
  maxSupply: v.optional(
    v.pipe(
      v.number(),
      v.safeInteger('must be a whole number of BANANAS'),
      v.minValue(1, 'must be at least 1'),
    ),
  ),
  split: v.optional(
    v.pipe(
      list(v.object({ label: text(120), percent: Percent }), 8),
      v.check(
        (split) => Math.round(split.reduce((sum, { percent }) => sum + percent, 0) * 100) === 1e4,
        'must have percents that add up to 100',
      ),
    ),
  ),
});

const HeroCard = v.object({
  title: text(120),
  /** The line under the title. Up to 300 characters. */
  text: v.optional(text(300)),
});

const Phase = v.object({
  title: text(120),
  /** What the phase brings. Up to 500 characters. */
  text: v.optional(text(500)),
  /** It is shown as planned until this is true. */
  live: v.optional(v.boolean()),
  /** Given as `logo` is, and cropped to 400 by 220. */
  picture: v.optional(Picture),
});

export const BrandKeys = v.object({
  /** The site's name: beside the logo, in the hero and in every page's title. Up to 120 characters. */
  title: v.optional(text(120)),
  /** The hero's sentence. Up to 300 characters. */
  tagline: v.optional(text(300)),
  /** The site's sentence, for link previews, search engines and the footer. Up to 500 characters. */
  description: v.optional(text(500)),
  /** A square picture: a file beside `config.json`, an https address or a path on the site. */
  logo: v.optional(Picture),
  /** The picture of link previews, given as `logo` is. Best at 1200 by 630, and never an SVG. */
  previewImage: v.optional(PreviewPicture),
  /** By route, such as `/breed`, a picture in place of `previewImage`. */
  routeImages: v.optional(
    v.record(
      v.pipe(v.string(), v.regex(/^\/[a-z0-9-]/, 'must be named by a route, such as "/breed"')),
      PreviewPicture,
    ),
  ),
  /** Up to 6 cards, in place of the hero's three. */
  heroCards: v.optional(list(HeroCard, 6)),
  /** The section's `lead`, its `maxSupply` in whole BANANAS, and a `split` of up to 8 `{label, percent}`. It changes only the chart. */
  tokenomics: v.optional(notList(Tokenomics)),
  /** Up to 12 phases. */
  roadmap: v.optional(list(Phase, 12)),
  /** Up to 10 steps under the roadmap. An empty list hides the card. */
  tenYearPlan: v.optional(list(v.object({ years: text(20), goal: text(120) }), 10)),
  /** Up to 12 http(s) links for the footer. */
  social: v.optional(list(v.object({ label: text(120), url: Link }), 12)),
});

export const Brand = notList(BrandKeys);
export type Brand = v.InferOutput<typeof Brand>;
