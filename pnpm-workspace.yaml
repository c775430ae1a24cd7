packages:
  - shell
  - remotes/*
  - shared/*
  - tooling/*
  - e2e

disallowWorkspaceCycles: true

# None needs its install script.
ignoredBuiltDependencies:
  - core-js
  - es5-ext
  - esbuild
  - secp256k1

# The plugin opens the Anchor app unasked. Where none is installed, WebKit then leaves the page and
# Chrome covers the QR code with a prompt, so launching is left to the wallet dialog's button.
patchedDependencies:
  '@wharfkit/wallet-plugin-anchor@1.6.1': shell/patches/@wharfkit__wallet-plugin-anchor@1.6.1.patch

catalog:
  '@aws-sdk/client-s3': 3.1194.0
  '@clack/prompts': ^1.9.0
  '@electric-sql/pglite': 0.4.5
  '@exodus/bytes': ^1.16.0
  '@fontsource-variable/figtree': ^5.3.0
  '@fontsource/lilita-one': ^5.3.0
  '@hono/node-server': ^2.1.13
  '@module-federation/enhanced': 2.9.7
  '@module-federation/rsbuild-plugin': 2.9.2
  '@module-federation/runtime-core': 2.9.7
  '@netlify/headers': 2.1.13
  '@netlify/redirects': 3.1.15
  '@netlify/static': 3.1.9
  '@noble/hashes': ^2.5.1
  '@rsbuild/core': 2.3.10
  '@rsbuild/plugin-react': 2.1.1
  '@supabase/supabase-js': 2.109.0
  '@tanstack/react-query': 5.108.9
  '@tanstack/react-virtual': ^3.15.4
  '@types/luxon': ^3.7.6
  '@types/papaparse': ^5.3.16
  '@types/pg': ^8.15.5
  '@types/proper-lockfile': ^4.1.4
  '@types/secp256k1': ^4.0.7
  '@types/semver': ^7.7.1
  '@types/ws': ^8.18.1
  '@wharfkit/antelope': 1.2.0
  '@wharfkit/protocol-scatter': 1.4.2
  '@wharfkit/sealed-messages': 1.2.0
  '@wharfkit/session': 1.7.0
  '@wharfkit/signing-request': 3.4.0
  '@wharfkit/transact-plugin-resource-provider': 1.1.3
  '@wharfkit/wallet-plugin-anchor': 1.6.1
  '@wharfkit/wallet-plugin-cloudwallet': 1.6.5
  '@wharfkit/wallet-plugin-wombat': 1.5.1
  atomicassets: 1.5.1
  commander: ^14.0.2
  core-js: ^3.45.0
  dotenv: ^18.0.10
  esbuild: ^0.28.2
  fake-indexeddb: ^6.2.9
  fastest-levenshtein: ^1.0.16
  happy-dom: 21.0.4
  hono: ^4.10.0
  ical-generator: ^11.1.4
  idb-keyval: ^6.3.0
  jose: ^6.3.1
  lucide-react: ^1.95.0
  luxon: ^3.7.2
  mime: ^4.1.2
  p-limit: ^7.3.3
  # Tests build a remote with another minor version than the shell's.
  older-federation-plugin: npm:@module-federation/rsbuild-plugin@2.5.1
  papaparse: ^5.7.2
  pg: 8.23.1
  proper-lockfile: ^4.1.2
  proton-tsc: 0.3.58
  react: 19.3.1
  react-dom: 19.3.1
  react-router: 7.18.8
  secp256k1: ^5.0.2
  selenium-webdriver: 4.46.0
  semver: ^7.8.6
  sonner: 2.0.8
  tinyexec: ^1.6.0
  uqr: ^0.1.3
  uuid: ^14.0.3
  valibot: ^1.6.0
  ws: ^8.23.4
  zustand: 5.1.0
