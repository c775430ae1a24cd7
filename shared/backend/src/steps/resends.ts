import { resendBroadcasts } from '../outbox/resend-broadcasts';
import { defineStep } from '../worker/step';

export default defineStep({ order: 5, run: resendBroadcasts });
