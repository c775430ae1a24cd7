import { defineStep } from '@bananas/backend';
import { takeBackIfCovered } from '../take-back';

export default defineStep({ run: takeBackIfCovered });
