import en from './en.js';
import ru from './ru.js';

export const LANGUAGES = { en, ru };
