// One line for each language, named by its code.
export { default as en } from './en.js';
export { default as ru } from './ru.js';
