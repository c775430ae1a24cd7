import { onDemand } from '@bananas/ui/layout/on-demand';

export { Gallery } from './gallery/gallery';
export { Roadmap } from './roadmap/roadmap';
export { Tokenomics } from './tokenomics/tokenomics';

export const HelpPage = onDemand(async () => (await import('./help/help-page')).HelpPage);
