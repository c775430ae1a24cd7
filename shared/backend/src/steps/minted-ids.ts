import { confirmMintedIds } from '../outbox/confirm-minted-ids';
import { defineStep } from '../worker/step';

export default defineStep({ order: 70, run: confirmMintedIds });
