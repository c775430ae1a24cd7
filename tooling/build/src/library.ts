// What a remote in another repository imports as `bananas/build`.

/** @public */
export { defineRemote } from './define-remote';
/** @public */
export { remotePreset } from './remote-preset';
