import { findMissing, isRecordOf, type Migration } from '@bananas/backend/database/migrate';
import { PLATFORM } from '@bananas/build/server-roots';
import { CodedError } from '@bananas/domain/errors';
import { gt, lt, satisfies } from 'semver';
import type { Part } from './parts';
import { type DeployedPart, deployedPart, type ProjectState } from './project-state';

// Everything that refuses a deployment is found here, before anything is changed.

export function missingMigrations(state: ProjectState, parts: readonly Part[]): Migration[] {
  return parts.flatMap(({ migrations }) => findMissing(migrations, state.applied));
}

function downgrades(state: ProjectState, { name, version, migrations }: Part): string[] {
  const deployed = deployedPart(state, name)?.version ?? version;
  if (lt(version, deployed)) return [`${name} ${deployed} is deployed, and this is ${version}`];
  return state.applied
    .filter((record) => record.feature === name)
    .filter((record) => !migrations.some((migration) => isRecordOf(migration, record)))
    .map(
      (record) => `${name} has had ${record.version}_${record.words}.sql, which this code lacks`,
    );
}

/** A feature whose functions the owner has deleted holds no name, and no version back. */
function othersRunning(state: ProjectState, parts: readonly Part[]): DeployedPart[] {
  return state.parts
    .filter((other) => !parts.some(({ name }) => name === other.name))
    .map((other) => ({
      ...other,
      functions: other.functions.filter((name) => state.functions.includes(name)),
    }))
    .filter(({ functions }) => functions.length > 0);
}

function refuseIfAny(state: ProjectState, parts: readonly Part[], more: string[]): void {
  const taken = othersRunning(state, parts).flatMap((other) =>
    other.functions
      .filter((name) => parts.some(({ functions }) => functions.includes(name)))
      .map((name) => `The function ${name} belongs to ${other.name}`),
  );
  const older = parts.flatMap((part) => downgrades(state, part));
  const reasons = [...older.map((why) => `This would be a downgrade: ${why}`), ...taken, ...more];
  if (reasons.length === 0) return;
  const lines = [...reasons, 'Nothing was changed'].map((reason) => `${reason}.`);
  throw new CodedError('deploy_refused', lines.join('\n'));
}

/** A game's deployment leaves out a feature that its team has deployed alone, unless it has a later one. */
export function chooseGameParts(state: ProjectState, all: readonly Part[]): Part[] {
  const parts = all.filter((part) => {
    const deployed = deployedPart(state, part.name);
    if (!deployed?.platform) return true;
    return gt(part.version, deployed.version) && downgrades(state, part).length === 0;
  });
  const version = parts.find(({ name }) => name === PLATFORM)?.version ?? '';
  const stranded = othersRunning(state, parts)
    .filter(({ platform }) => platform && !satisfies(version, platform))
    .map(
      ({ name, platform }) =>
        `${name} runs on the platform ${platform}, and this is ${version}. Have its team deploy it with a wider range, or delete its functions`,
    );
  refuseIfAny(state, parts, stranded);
  return parts;
}

function whyPlatformIsUnfit(state: ProjectState, range: string, own: Part): string | undefined {
  const deployed = deployedPart(state, PLATFORM);
  const ownerFirst = `Run "bananas deploy" in the game's folder first`;
  if (!deployed) return `This project has no game. ${ownerFirst}`;
  if (deployed.finished !== deployed.version || state.pausing.includes(PLATFORM)) {
    return `A deployment of the platform is unfinished. ${ownerFirst}`;
  }
  if (!satisfies(deployed.version, range)) {
    return `The feature runs on the platform ${range}, and the game has ${deployed.version}`;
  }
  // Its functions hold a copy of the platform's library, which expects these tables.
  if (lt(deployed.version, own.version) || missingMigrations(state, [own]).length > 0) {
    return `The feature is built with a later Bananas (${own.version}) than the game has (${deployed.version}). Install the game's, or have its owner upgrade`;
  }
  return undefined;
}

/** `platform` is the one that the feature is built with, and `range` what it declares. */
export function checkFeature(
  state: ProjectState,
  feature: Part,
  range: string,
  platform: Part,
): void {
  const unfit = whyPlatformIsUnfit(state, range, platform);
  refuseIfAny(state, [feature], unfit ? [unfit] : []);
}
