// The dark colours are one rule of theme.css. A chosen theme changes when that rule applies.
import { create, setStyle } from './dom.js';

export const THEMES = /** @type {const} */ (['system', 'light', 'dark']);
const CONDITIONS = { system: '(prefers-color-scheme: dark)', light: 'not all', dark: 'all' };

/**
 * A browser that darkens pages by force may still report a light theme, and would leave X black on
 * black. It gives itself away by making the light canvas dark.
 */
function isDarkenedByForce() {
  const probe = create('div', { hidden: true });
  setStyle(probe, { 'color-scheme': 'only light', 'background-color': 'Canvas' });
  document.body.append(probe);
  const isDark = getComputedStyle(probe).backgroundColor !== 'rgb(255, 255, 255)';
  probe.remove();
  return isDark && !matchMedia('(forced-colors: active)').matches;
}

/** Returns the function that applies a theme. */
export function createThemeSwitch() {
  const { media } = /** @type {CSSMediaRule} */ (
    [...document.styleSheets[0].cssRules].find(
      (rule) => rule instanceof CSSMediaRule && rule.conditionText === CONDITIONS.system,
    )
  );
  const isForced = isDarkenedByForce();
  /** @param {typeof THEMES[number]} theme */
  return (theme) => {
    const condition = CONDITIONS[isForced ? 'dark' : theme];
    if (media.mediaText !== condition) media.mediaText = condition;
  };
}
