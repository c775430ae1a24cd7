import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter';
import type { JsonTestResults } from 'vitest/reporters';

export interface LeftOutTest {
  path: string;
  name: string;
}

export function skippedByVitest(run: JsonTestResults): LeftOutTest[] {
  return run.testResults.flatMap(({ name: path, assertionResults }) =>
    assertionResults
      .filter(({ status }) => status !== 'passed' && status !== 'failed')
      .map(({ ancestorTitles, title }) => ({ path, name: [...ancestorTitles, title].join(' › ') })),
  );
}

function testsIn({ config, suites }: JSONReport): (LeftOutTest & { id: string; ran: boolean })[] {
  const walk = (suite: JSONReportSuite, titles: string[]): ReturnType<typeof testsIn> => [
    ...suite.specs.map(({ id, file, title, tests }) => ({
      id,
      path: join(config.rootDir, file),
      name: [...titles, title].join(' › '),
      ran: tests.some(({ status }) => status !== 'skipped'),
    })),
    ...(suite.suites ?? []).flatMap((inner) => walk(inner, [...titles, inner.title])),
  ];
  return suites.flatMap((file) => walk(file, []));
}

/** The tests of `all` that `run` skipped or never chose. A set-up project's steps are no tests. */
export function leftOutByPlaywright(all: JSONReport, run: JSONReport): LeftOutTest[] {
  const ran = new Set(testsIn(run).flatMap((test) => (test.ran ? test.id : [])));
  return testsIn(all).filter(({ id, path }) => !ran.has(id) && !path.endsWith('.setup.ts'));
}

/** A test file says it in a comment: `// Needs MinIO's program in TEST_MINIO.` */
export function readNeeds(path: string): string | undefined {
  return /^\/\/ Needs (.+)$/m.exec(readFileSync(path, 'utf8'))?.[1];
}

export function describeLeftOut(tests: readonly LeftOutTest[], root: string): string {
  if (tests.length === 0) return 'No test was left out.';
  const files = [...new Set(tests.map(({ path }) => path))].toSorted().map((path) => {
    const needs = readNeeds(path);
    const why = needs ? `needs ${needs}` : 'does not say why, in a "// Needs ..." comment.';
    const names = tests.filter((test) => test.path === path).map(({ name }) => `\n  - ${name}`);
    return `${relative(root, path)} ${why}${names.join('')}`;
  });
  const total = `Tests left out: ${tests.length}. "npm run test:deploy" runs those in e2e/deploy, and "bash .ci/run" installs what they need and runs all.`;
  return ['These tests did not run:', ...files, total].join('\n\n');
}
