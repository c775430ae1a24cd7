import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hostVersion } from './apps';

interface Names {
  /** `fruit-shop` */
  name: string;
  /** `Fruit Shop` */
  title: string;
  /** `FruitShop` */
  pascal: string;
}

function manifest({ name }: Names): string {
  const json = {
    name: `@bananas/${name}`,
    version: '1.0.0',
    private: true,
    type: 'module',
    scripts: {
      build: `tsx ../../tooling/build/src/build-command.ts ${name}`,
      test: `vitest run --root ../.. remotes/${name}/src`,
    },
    dependencies: {
      '@bananas/host': 'workspace:*',
      '@bananas/ui': 'workspace:*',
      react: 'catalog:',
    },
    devDependencies: { '@bananas/build': 'workspace:*' },
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}

function declaration({ name, title, pascal }: Names): string {
  return `import { defineRemote } from '@bananas/build/define-remote';
import type * as mounts from './src/mounts';

export default defineRemote<typeof mounts>({
  host: '^${hostVersion()}',
  routes: [
    {
      path: '/${name}',
      component: '${pascal}Page',
      title: '${title}',
    },
  ],
  slots: [
    {
      slot: 'home',
      component: '${pascal}Section',
      title: '${title}',
      order: 70,
      anchor: '${name}',
      height: { narrow: 280, wide: 360 },
    },
  ],
  actions: [],
});
`;
}

function mounts({ name, pascal }: Names): string {
  return `export { ${pascal}Page } from './${name}-page';
export { ${pascal}Section } from './${name}-section';
`;
}

function page({ title, pascal }: Names): string {
  return `import { useWallet } from '@bananas/host';
import { Card } from '@bananas/ui/card';
import { Section } from '@bananas/ui/section';
import type { ReactNode } from 'react';

export function ${pascal}Page(): ReactNode {
  const { account } = useWallet();
  return (
    <Section title="${title}" level={1} tone="sky">
      <Card>
        <p>Hello, {account ?? 'visitor'}!</p>
      </Card>
    </Section>
  );
}
`;
}

function section({ name, title, pascal }: Names): string {
  return `import { Link } from '@bananas/host';
import { Card } from '@bananas/ui/card';
import { Section } from '@bananas/ui/section';
import type { ReactNode } from 'react';

export function ${pascal}Section(): ReactNode {
  return (
    <Section title="${title}" tone="cream">
      <Card>
        <Link to="/${name}">Open ${title}</Link>
      </Card>
    </Section>
  );
}
`;
}

function pageTest({ name, pascal }: Names): string {
  return `import { createTestHost } from '@bananas/host/test-host';
import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ${pascal}Page } from './${name}-page';

test('greets the connected account', () => {
  const host = createTestHost({ account: 'alice' });
  render(<${pascal}Page />, { wrapper: host.wrapper });
  expect(screen.getByText('Hello, alice!')).toBeTruthy();
});
`;
}

/** Writes a remote with one route, one section of the home page and a test. */
export async function scaffoldRemote(name: string, dir: string): Promise<void> {
  const words = name.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const names = { name, title: words.join(' '), pascal: words.join('') };
  const templates = {
    'package.json': manifest,
    'remote.config.ts': declaration,
    'src/mounts.ts': mounts,
    [`src/${name}-page.tsx`]: page,
    [`src/${name}-page.test.tsx`]: pageTest,
    [`src/${name}-section.tsx`]: section,
  };
  for (const [file, template] of Object.entries(templates)) {
    await mkdir(dirname(join(dir, file)), { recursive: true });
    await writeFile(join(dir, file), template(names));
  }
}
