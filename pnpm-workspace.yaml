packages:
  - shell
  - remotes/*
  - shared/*
  - tooling/*
  - e2e

# The tests of the backend and the clients run against the sandbox, which serves the backend.
ignoreWorkspaceCycles: true

# Neither needs its install script.
ignoredBuiltDependencies:
  - es5-ext
  - esbuild

catalog:
  '@electric-sql/pglite': 0.4.5
  '@fontsource-variable/figtree': ^5.3.0
  '@fontsource/lilita-one': ^5.3.0
  '@hono/node-server': ^2.1.13
  '@module-federation/enhanced': 2.9.7
  '@noble/hashes': ^2.5.1
  '@rsbuild/core': 2.3.10
  '@rsbuild/plugin-react': 2.1.1
  '@supabase/supabase-js': 2.109.0
  '@tanstack/react-query': 5.108.9
  '@tanstack/react-virtual': ^3.15.4
  '@types/papaparse': ^5.3.16
  '@types/pg': ^8.15.5
  '@types/proper-lockfile': ^4.1.4
  '@types/semver': ^7.7.1
  '@types/ws': ^8.18.1
  '@wharfkit/antelope': 1.2.0
  '@wharfkit/sealed-messages': 1.2.0
  '@wharfkit/session': 1.7.0
  '@wharfkit/signing-request': 3.4.0
  '@wharfkit/transact-plugin-resource-provider': 1.1.3
  '@wharfkit/wallet-plugin-anchor': 1.6.1
  '@wharfkit/wallet-plugin-cloudwallet': 1.6.5
  atomicassets: 1.5.1
  commander: ^14.0.2
  esbuild: ^0.28.2
  hono: ^4.10.0
  jose: ^6.3.1
  lucide-react: ^1.95.0
  papaparse: ^5.7.2
  pg: 8.23.1
  proper-lockfile: ^4.1.2
  proton-tsc: 0.3.58
  react: 19.3.1
  react-dom: 19.3.1
  react-router: 7.18.8
  semver: ^7.8.6
  sonner: 2.0.8
  uqr: ^0.1.3
  valibot: ^1.6.0
  ws: ^8.23.4
  zustand: 5.1.0
