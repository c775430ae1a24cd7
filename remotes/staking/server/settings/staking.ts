import { defineSettings } from '@bananas/backend';
import { STAKING_SETTINGS } from '../../contract/settings';

export default defineSettings(STAKING_SETTINGS);
