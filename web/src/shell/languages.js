// The page's second script. It brings the languages besides English, after the board is up.
import * as dictionaries from '../ui/languages/index.js';

window.receiveLanguages?.(dictionaries);
