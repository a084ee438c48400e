import { defineConfig } from '@playwright/test';
import * as browsers from './support/browsers.js';

// A test that is tagged with one browser runs only there.
const inChromium = (hosted) => ({
  use: { ...browsers.headlessShell(), hosted },
  grepInvert: /@firefox/,
});
const inFirefox = (hosted) => ({ use: { ...browsers.firefox(), hosted }, grepInvert: /@chromium/ });

// These test the page's own logic, which is the same in every browser.
const ONLY_IN_FULL = process.env.FULL
  ? []
  : [/analysis|coach|games|learn|link|moments|names|phone|puzzles|recent|review/];

export default defineConfig({
  testDir: 'page',
  outputDir: '../build/page-tests',
  reporter: 'dot',
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  timeout: 120000,
  expect: { timeout: process.env.CI ? 20000 : 8000 },
  // Chromium runs everything hosted, and from disk what depends on the place. Firefox does the
  // reverse, for the suites that lean on the browser: input, layout, storage, files and workers.
  projects: [
    { name: 'chromium-hosted', ...inChromium(true) },
    { name: 'chromium-file', ...inChromium(false), testMatch: /play|computer|link|bot/ },
    { name: 'firefox-file', ...inFirefox(false), testIgnore: [/offline/, ...ONLY_IN_FULL] },
    {
      name: 'firefox-hosted',
      ...inFirefox(true),
      testMatch: process.env.FULL ? /play|offline/ : /offline/,
    },
  ],
});
