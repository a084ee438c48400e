import { defineConfig } from '@playwright/test';
import * as browsers from './support/browsers.js';

// A test that is tagged with one browser runs only there.
const inChromium = (hosted) => ({
  use: { ...browsers.headlessShell(), hosted },
  grepInvert: /@firefox/,
});
const inFirefox = (hosted) => ({ use: { ...browsers.firefox(), hosted }, grepInvert: /@chromium/ });

// Every test runs in Chromium, hosted. One that leans on the browser or the place (input, storage,
// files, workers) is tagged to run everywhere else too. With FULL set, they all do.
const elsewhere = (tags) => (process.env.FULL ? {} : { grep: tags });

export default defineConfig({
  testDir: 'page',
  outputDir: '../build/page-tests',
  reporter: 'dot',
  forbidOnly: true,
  workers: Number(process.env.JOBS ?? 2),
  fullyParallel: true,
  timeout: 120000,
  expect: { timeout: process.env.CI ? 20000 : 8000 },
  projects: [
    { name: 'chromium-hosted', ...inChromium(true), testIgnore: /relay/ },
    { name: 'relay', ...inChromium(true), testMatch: /relay/ },
    {
      name: 'chromium-file',
      ...inChromium(false),
      testMatch: /play|computer|link|bot/,
      ...elsewhere(/@everywhere|link\.spec/),
    },
    {
      name: 'firefox-file',
      ...inFirefox(false),
      testIgnore: /offline|relay/,
      ...elsewhere(/@everywhere|@firefox/),
    },
    {
      name: 'firefox-hosted',
      ...inFirefox(true),
      testMatch: process.env.FULL ? /play|offline/ : /offline/,
      ...elsewhere(/@everywhere/),
    },
  ],
});
