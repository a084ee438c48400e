// Usage: node has-browser.js chromium|firefox. Exits with 0 if the tests have such a browser.
import { existsSync } from 'node:fs';
import { chromium, firefox } from './browsers.js';

const name = process.argv[2];
const path =
  { chromium, firefox }[name]().launchOptions.executablePath ??
  (await import('@playwright/test'))[name].executablePath();
process.exit(existsSync(path) ? 0 : 1);
