import { dirname, resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { CONTENT_SCRIPTS } from '../../src/messages/frame.ts';

const CONTENT = resolve(import.meta.dirname, '../../src/content');
const SCANNER = resolve(CONTENT, 'scanner-main.ts');
const TOOLS = resolve(CONTENT, 'tools/tools-main.ts');
const IMPORT = /import\{([^}]*)\}from"([^"]+)";/g;

/** One import of the tools: a module's export, and what the tools call it. */
interface Loan {
  id: string;
  name: string;
  alias: string;
}

function loansIn(code: string): Loan[] {
  return [...code.matchAll(IMPORT)].flatMap(([, bindings = '', id = '']) =>
    bindings.split(',').map((binding) => {
      const [name = '', alias = name] = binding.split(' as ');
      return { id, name, alias };
    }),
  );
}

async function bundle(input: string, plugin?: Plugin): Promise<Rolldown.OutputChunk> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [plugin],
    build: {
      write: false,
      target: 'es2024',
      rolldownOptions: { input, makeAbsoluteExternalsRelative: false },
    },
  });
  return (result as Rolldown.RolldownOutput).output[0];
}

/** Leaves imports of these modules in the bundle. */
function borrowing(moduleIds: string[]): Plugin {
  return {
    name: 'borrow',
    enforce: 'pre',
    resolveId(source, importer) {
      const id = `${resolve(dirname(importer ?? ''), source).replaceAll('\\', '/')}.ts`;
      return moduleIds.includes(id) ? { id, external: true, moduleSideEffects: false } : undefined;
    },
  };
}

/** Adds to the scanner's entry a global that lists what the tools import. The first injection's is the one in use. */
function lending(loans: Loan[]): Plugin {
  const imports = loans.map(({ id, name }, index) => `import { ${name} as lent${index} } from '${id}';`);
  const lent = loans.map((_, index) => `lent${index}`);
  const addition = `${imports.join('\n')}\nif (!Object.hasOwn(globalThis, 'labelInNameLent')) globalThis.labelInNameLent = [${lent.join()}];`;
  return { name: 'lend', transform: (code, id) => (resolve(id) === SCANNER ? `${code}\n${addition}` : undefined) };
}

/** Escaped to ASCII, which Chromium reads faster, and without which it refuses some characters. */
function selfContained(code: string): string {
  const ascii = code.replace(
    /[^\0-\x7F]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `(function(){"use strict";${ascii}})();`;
}

/**
 * Builds the two scripts that are injected on demand: the scanner, and the tools that a scan alone does not need.
 * The tools borrow the scanner's modules through a global, so that both work on one state and no code ships twice.
 */
export function contentScripts(): Plugin {
  return {
    name: 'content-scripts',
    async generateBundle() {
      const tools = await bundle(TOOLS, borrowing((await bundle(SCANNER)).moduleIds));
      const loans = loansIn(tools.code);
      const scanner = await bundle(SCANNER, lending(loans));
      const toolsCode = `const[${loans.map(({ alias }) => alias).join()}]=labelInNameLent;${tools.code.replace(IMPORT, '')}`;
      this.emitFile({ type: 'asset', fileName: CONTENT_SCRIPTS.scanner, source: selfContained(scanner.code) });
      this.emitFile({ type: 'asset', fileName: CONTENT_SCRIPTS.tools, source: selfContained(toolsCode) });
    },
  };
}
