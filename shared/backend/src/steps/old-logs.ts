import { pruneLogs } from '../logs/prune-logs';
import { defineStep } from '../worker/step';

export default defineStep({ order: 90, run: pruneLogs });
