import { defineSettings, PositiveCount } from '@bananas/backend/feature-settings';
import * as v from 'valibot';

export default defineSettings({
  DRAW_DISTANCE: v.optional(PositiveCount, '24'),
});
