// Ends `npm test`, whose two runners have written these reports.
import { readFileSync } from 'node:fs';
import { x } from 'tinyexec';
import { describeLeftOut, leftOutByPlaywright, skippedByVitest } from './left-out-tests';

const list = ['test', '--config=e2e', '--list', '--reporter=json'];
const all = JSON.parse((await x('playwright', list, { throwOnError: true })).stdout);
const unit = JSON.parse(readFileSync('.cache/unit-tests.json', 'utf8'));
const browser = JSON.parse(readFileSync('.cache/browser-tests.json', 'utf8'));

const tests = [...skippedByVitest(unit), ...leftOutByPlaywright(all, browser)];
console.log(`\n${describeLeftOut(tests, process.cwd())}`);
