import { defineConfig } from '@playwright/test';
import * as browsers from './support/browsers.js';

const chromium = browsers.chromium();
const firefox = browsers.firefox();

export default defineConfig({
  testDir: 'page',
  outputDir: '../build/page-tests',
  reporter: 'dot',
  forbidOnly: true,
  workers: 2,
  timeout: 120000,
  expect: { timeout: process.env.CI ? 20000 : 8000 },
  // Each browser runs everything from one place, and what depends on the place from the other.
  projects: [
    { name: 'chromium-hosted', use: { ...chromium, hosted: true } },
    {
      name: 'chromium-file',
      use: chromium,
      testMatch: /play|computer|link/,
      testIgnore: /offline/,
    },
    { name: 'firefox-file', use: firefox, testIgnore: /offline/ },
    { name: 'firefox-hosted', use: { ...firefox, hosted: true }, testMatch: /play|offline/ },
  ],
});
