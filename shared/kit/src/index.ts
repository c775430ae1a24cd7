/*
 * The code that the shell and nearly every remote use. The shell carries it, and the build preset turns a
 * remote's imports of these files into imports of this one. Every page pays for what is listed here.
 */

export * from '@bananas/domain/errors';
export * from '@bananas/domain/nfts/template-ids';
export * from '@bananas/domain/text/describe-issue';
export * from '@bananas/domain/text/describe-outage';
export * from '@bananas/domain/text/link-to';
export * from '@bananas/domain/text/wallet-names';
export * from '@bananas/domain/wire/values';
export * from '@bananas/ui/controls/button';
export * from '@bananas/ui/controls/connect-prompt';
export * from '@bananas/ui/controls/external-link';
export * from '@bananas/ui/feedback/notice';
export * from '@bananas/ui/feedback/spinner';
export * from '@bananas/ui/feedback/states';
export * from '@bananas/ui/layout/card';
export * from '@bananas/ui/layout/dialog';
export * from '@bananas/ui/layout/layout';
export * from '@bananas/ui/layout/on-demand';
export * from '@bananas/ui/layout/section';
export * from '@bananas/ui/theme/mascot';
export {
  array,
  boolean,
  check,
  integer,
  is,
  literal,
  looseObject,
  maxLength,
  maxValue,
  minValue,
  nonEmpty,
  nullable,
  number,
  object,
  optional,
  parse,
  picklist,
  pipe,
  record,
  regex,
  safeInteger,
  safeParse,
  string,
  transform,
  union,
  unknown,
} from 'valibot';
