import { readFileSync } from 'node:fs';

/** Players hold saves and links like these. Never change a sample: add one. */
export const sample = (name) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8').trim();
