import { expect, test } from 'vitest';
import { runBananas } from '../../test-support/run-bananas';
import { tempFolder } from '../../test-support/small-builds';

test.each(['gs://bucket/www', 'host:/srv/www'])(
  '--to %s is refused, and never taken for a folder',
  async (to) => {
    expect(await runBananas(['deploy', await tempFolder(), '--to', to])).toEqual({
      code: 1,
      output: expect.stringContaining(`"${to}" is not an address that a site can be written to`),
    });
  },
);
