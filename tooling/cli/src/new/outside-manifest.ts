import project from '../../../../package.json' with { type: 'json' };

const VERSIONS = { ...project.devDependencies, ...project.dependencies };

function versionsOf(...names: (keyof typeof VERSIONS)[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, VERSIONS[name]]));
}

/** The package.json of a remote in another repository, with the versions that this one tests. */
export function outsideManifest(name: string, bananasSource: string): object {
  return {
    name,
    version: '1.0.0',
    private: true,
    type: 'module',
    scripts: { dev: 'bananas dev', build: 'bananas build', test: 'tsc && vitest run' },
    dependencies: {
      ...versionsOf('@tanstack/react-query'),
      bananas: bananasSource,
      ...versionsOf('react', 'react-dom', 'valibot'),
    },
    devDependencies: versionsOf(
      '@testing-library/dom',
      '@testing-library/react',
      '@types/react',
      '@types/react-dom',
      'happy-dom',
      'typescript',
      'vitest',
    ),
  };
}
