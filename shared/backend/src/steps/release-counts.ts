import { pruneReleaseCounts } from '../releases/release-health';
import { defineStep } from '../worker/step';

export default defineStep({ order: 95, run: pruneReleaseCounts });
