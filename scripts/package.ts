import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import project from '../package.json' with { type: 'json' };

/** One date for every entry, so that the same source gives the same zip. */
const MODIFIED = new Date(2020, 0, 1);

for (const browser of ['chrome', 'firefox']) {
  const folder = join('dist', browser);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .toSorted()
    .map((file) => [file.replaceAll('\\', '/'), readFileSync(join(folder, file))]);
  const path = `dist/${project.name}-${project.version}-${browser}.zip`;
  writeFileSync(
    path,
    zipSync({ ...Object.fromEntries(files), LICENSE: readFileSync('LICENSE') }, { level: 9, mtime: MODIFIED }),
  );
  console.log(path);
}
