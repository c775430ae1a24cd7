import { createContext, useContext, type Context } from 'react';
import type { Signer } from './api-types';

export const SignerContext: Context<Signer> = createContext<Signer>(() =>
  Promise.reject(new Error('Only a mounted remote may ask for a signature.')),
);

/**
 * Asks the wallet to sign, and never broadcasts. An action that the remote has not declared is
 * refused with the code `undeclared_action`.
 */
export function useSigner(): Signer {
  return useContext(SignerContext);
}
