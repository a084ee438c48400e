import { defineConfig } from '@playwright/test';
import * as browsers from './support/browsers.js';

// A test that is tagged with one browser runs only there.
const inChromium = (hosted) => ({
  use: { ...browsers.headlessShell(), hosted },
  grepInvert: /@firefox/,
});
const inFirefox = (hosted) => ({ use: { ...browsers.firefox(), hosted }, grepInvert: /@chromium/ });

export default defineConfig({
  testDir: 'page',
  outputDir: '../build/page-tests',
  reporter: 'dot',
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  timeout: 120000,
  expect: { timeout: process.env.CI ? 20000 : 8000 },
  // Each browser runs everything from one place, and what depends on the place from the other.
  projects: [
    { name: 'chromium-hosted', ...inChromium(true) },
    { name: 'chromium-file', ...inChromium(false), testMatch: /play|computer|link/ },
    { name: 'firefox-file', ...inFirefox(false), testIgnore: /offline/ },
    { name: 'firefox-hosted', ...inFirefox(true), testMatch: /play|offline/ },
  ],
});
