// One line for each language, named by its code.
export * as en from './en.js';
export * as ru from './ru.js';
