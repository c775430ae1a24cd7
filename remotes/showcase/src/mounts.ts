import { lazy } from 'react';

export { Gallery } from './gallery/gallery';
export { Roadmap } from './roadmap/roadmap';
export { Tokenomics } from './tokenomics/tokenomics';

export const HelpPage = lazy(async () => ({
  default: (await import('./help/help-page')).HelpPage,
}));
