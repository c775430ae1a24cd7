import { driveDueJobs } from '../outbox/drive-job';
import { defineStep } from '../worker/step';

export default defineStep({ order: 4, run: driveDueJobs });
