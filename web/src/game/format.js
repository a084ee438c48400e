// What every stored format has, and the checks that their readers share.

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { Word } from '../ui/words.js'
 */

/**
 * @template Value
 * @typedef {object} Format
 * @property {string} key  In the browser's storage.
 * @property {(engine: Engine, text: string) => Value | Word} read  Or says what is wrong.
 * @property {(value: Value) => string} write
 */

/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {unknown} value
 * @param {(item: any) => boolean} isValid
 * @param {number} [length]
 */
export const isList = (value, isValid, length) =>
  Array.isArray(value) && value.every(isValid) && value.length === (length ?? value.length);
