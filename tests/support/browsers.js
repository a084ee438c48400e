import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser named by an environment variable, or else the first of `names` on PATH. */
function locate(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] ?? paths.find((path) => existsSync(path));
}

export const chromiumOptions = {
  executablePath: locate('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome'),
  args: ['--disable-background-networking', '--disable-component-update'],
};

export const firefoxOptions = {
  executablePath: locate('FIREFOX', 'firefox-esr', 'firefox'),
  firefoxUserPrefs: {
    'network.dns.disabled': true,
    // Automation turns this off, which would hide what fails for people who open the file.
    'security.fileuri.strict_origin_policy': true,
  },
};
