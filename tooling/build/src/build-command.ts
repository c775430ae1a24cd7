import { errorMessage } from '@bananas/domain/errors';
import { buildApps } from './build-apps';

const names = process.argv.slice(2);
try {
  for (const { name, rebuilt } of await buildApps(names.length > 0 ? names : undefined)) {
    console.log(`${name}: ${rebuilt ? 'built' : 'up to date'}`);
  }
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 1;
}
