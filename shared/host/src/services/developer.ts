import { useEffect } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { service } from './installed-services';

/** Who is signed in to the backend. Only the server knows whether that is the developer. */
export type DeveloperState =
  | { status: 'loading' }
  | { status: 'signed-out' }
  | { status: 'signed-in'; email: string };

export const developerStore: StoreApi<DeveloperState> = createStore<DeveloperState>(() => ({
  status: 'loading',
}));

export function useDeveloper(): DeveloperState {
  useEffect(() => service('developer').restore(), []);
  return useStore(developerStore);
}

/** Rejects with the auth service's text. */
export function signInDeveloper(email: string, password: string): Promise<void> {
  return service('developer').signIn(email, password);
}

export function signOutDeveloper(): Promise<void> {
  return service('developer').signOut();
}
