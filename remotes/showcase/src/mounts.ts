export { Gallery } from './gallery/gallery';
export { Roadmap } from './roadmap/roadmap';
export { Tokenomics } from './tokenomics/tokenomics';
