// One line for each language besides English, named by its code.
export { default as ru } from './ru.js';
