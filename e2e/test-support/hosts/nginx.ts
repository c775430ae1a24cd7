import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { watch } from '@bananas/cli/test-support/run-bananas';
import type { StartHost } from './host';

const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

export const startNginx: StartHost = async ({ siteDir, scratch, port }) => {
  const config = `
    daemon off;
    user ${userInfo().username};
    pid nginx.pid;
    error_log stderr notice;
    events {}
    http {
      include /etc/nginx/mime.types;
      access_log off;
      ${TEMP_PATHS.map((name) => `${name}_temp_path temp;`).join(' ')}
      server {
        listen 127.0.0.1:${port};
        root ${siteDir};
        include ${siteDir}/nginx.conf;
      }
    }`;
  await writeFile(join(scratch, 'main.conf'), config);
  const nginx = watch(spawn('nginx', ['-e', 'stderr', '-p', scratch, '-c', 'main.conf']));
  await nginx.printed(/start worker process/);
  return () => nginx.stop();
};
