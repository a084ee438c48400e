// The row that every list is made of.
import { button, create } from './dom.js';

/** @import { Child } from './dom.js' */

/**
 * @typedef {object} Row
 * @property {Child} [picture]
 * @property {Child[]} title
 * @property {Child[][]} [notes]  The lines under the title.
 * @property {Child} [end]  What stands at the row's end.
 */

/** @param {Row} row */
export const rowContent = ({ picture = '', title, notes = [], end = '' }) => [
  picture,
  create(
    'span',
    { class: 'lines' },
    create('strong', {}, ...title),
    ...notes.map((note) => create('span', { class: 'small' }, ' ', ...note)),
  ),
  end,
];

/**
 * @param {Row} row
 * @param {() => void} press
 * @param {Record<string, string | number | boolean>} [attributes]
 */
export const rowButton = (row, press, attributes) =>
  button(press, { class: 'row', ...attributes }, ...rowContent(row));
