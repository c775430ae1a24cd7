import { pruneRequests } from '../requests/prune-requests';
import { defineStep } from '../worker/step';

export default defineStep({ order: 90, run: pruneRequests });
