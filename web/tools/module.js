// Builds engine.mjs and its types.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { source } from './sources.js';

const ENTRY = source('src/engine/module.js');

function types() {
  const options = { allowJs: true, declaration: true, emitDeclarationOnly: true, strict: true };
  const program = ts.createProgram([ENTRY], {
    ...options,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts'],
    types: [],
  });
  let text = '';
  program.emit(program.getSourceFile(ENTRY), (_, emitted) => {
    text = emitted;
  });
  return text;
}

/** @param {string} site  A folder that holds engine.wasm. */
export async function writeModule(site) {
  await build({
    entryPoints: [ENTRY],
    absWorkingDir: source(''),
    outfile: resolve(site, 'engine.mjs'),
    define: { WHOLE_ENGINE: JSON.stringify(readFileSync(join(site, 'engine.wasm'), 'base64')) },
    bundle: true,
    keepNames: true,
    format: 'esm',
    charset: 'utf8',
  });
  writeFileSync(join(site, 'engine.d.mts'), types());
}
