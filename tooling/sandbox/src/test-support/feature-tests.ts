// What a feature's tests import: `bananas/test-game` in another repository.
import { requireOwnSql } from '@bananas/build/table-owners';

requireOwnSql();

/** @public */
export { realFunctions } from './real-functions';
/** @public */
export { createTestGame, holding, type Player, type TestGame } from './test-game';
