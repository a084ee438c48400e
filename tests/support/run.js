import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a program from the project's top folder. */
export const run = (command, args = [], options = {}) =>
  spawnSync(command, args, { cwd: root, encoding: 'utf8', ...options });

export const pathOf = (tool) => run('which', [tool]).stdout.trim();

/** A folder that lasts as long as a node:test test. */
export function scratch(context) {
  const folder = mkdtempSync(join(tmpdir(), 'tictactoe-'));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
