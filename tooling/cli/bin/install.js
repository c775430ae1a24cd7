import { setUp } from './set-up/set-up.js';

setUp();
