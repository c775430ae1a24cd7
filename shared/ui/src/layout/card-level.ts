import { createContext } from 'react';

/** The heading level of the cards in a section: one below the section's own. */
export const CardLevel = createContext<2 | 3>(3);
