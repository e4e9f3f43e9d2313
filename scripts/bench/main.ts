import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Site } from '../browser/site';
import { benchAccuracy } from './accuracy';
import { benchAudit } from './audit';
import { benchInterface } from './interface';
import { benchScans } from './scans';
import { benchWatch } from './watch';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, minutes: { type: 'string', default: '1' } },
});

const site = await Site.start();
const parts = {
  accuracy: () => benchAccuracy(site),
  scans: () => benchScans(site, positionals),
  interface: () => benchInterface(site),
  audit: () => benchAudit(site),
  watch: () => benchWatch(site, Number(values.minutes)),
} satisfies Record<string, () => Promise<void>>;
const only = positionals.length > 0 ? 'scans' : values.only;

try {
  if (only && !Object.hasOwn(parts, only)) throw new Error(`--only takes one of: ${Object.keys(parts).join(', ')}`);
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
  for (const [name, run] of Object.entries(parts)) if (!only || name === only) await run();
} finally {
  site.close();
}
