import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

/** A snap cannot read the profile that Playwright makes. Ubuntu starts one by a link or a script. */
const isSnap = (path) =>
  basename(realpathSync(path)) === 'snap' ||
  (statSync(path).size < 2 ** 16 && readFileSync(path, 'utf8').includes('/snap/bin/'));

const isUsable = (path) =>
  existsSync(path) && !isSnap(path) && spawnSync(path, ['--version']).status === 0;

/** The browser that a variable names, else one on PATH or among a Mac's applications, if any. */
function locate(variable, names, applications) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = (name) => folders.map((folder) => join(folder, name));
  const chosen = process.env[variable];
  if (chosen) return onPath(chosen).find(existsSync) ?? chosen;
  const onMac = applications.map(
    ([app, file]) => `/Applications/${app}.app/Contents/MacOS/${file}`,
  );
  return [...names.flatMap(onPath), ...onMac].find(isUsable);
}

const CHROMIUMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** With no executablePath, Playwright takes its own build. */
export const chromium = (names = CHROMIUMS) => ({
  browserName: 'chromium',
  launchOptions: {
    executablePath: locate('CHROMIUM', names, [
      ['Chromium', 'Chromium'],
      ['Google Chrome', 'Google Chrome'],
    ]),
    args: ['--disable-background-networking', '--disable-component-update'],
  },
});

/** The same engine without a browser round it. It opens a page twice as fast, but cannot install one. */
export const headlessShell = () => chromium(['chromium-headless-shell', ...CHROMIUMS]);

export function firefox() {
  const executablePath = locate('FIREFOX', ['firefox-esr', 'firefox'], [['Firefox', 'firefox']]);
  return {
    browserName: 'firefox',
    channel: executablePath && 'moz-firefox',
    launchOptions: {
      executablePath,
      firefoxUserPrefs: {
        'network.dns.disabled': true,
        // Automation turns this off, which would hide what fails for people who open the file.
        'security.fileuri.strict_origin_policy': true,
      },
    },
  };
}
