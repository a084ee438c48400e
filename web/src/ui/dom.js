// Small helpers that the views share. Text only ever enters the page as text.

/**
 * @import { Part } from './words.js'
 * @typedef {Node | Part} Child
 */

/** @param {number} count */
export const range = (count) => [...Array(count).keys()];

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * An input or a select.
 * @param {string} id
 */
export const fieldById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * @param {Element} element
 * @param {Record<string, string | number | boolean>} attributes  A blank one is removed.
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === '') element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** @param {Element} element @param {Record<string, unknown>} isOnByName */
export function setClasses(element, isOnByName) {
  for (const [name, isOn] of Object.entries(isOnByName))
    element.classList.toggle(name, Boolean(isOn));
}

/**
 * The page's security policy forbids the style attribute, but not this.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} properties
 */
export function setStyle(element, properties) {
  for (const [name, value] of Object.entries(properties))
    element.style.setProperty(name, `${value}`);
}

/** @param {Child} child @returns {Node | string} */
const nodeOf = (child) =>
  typeof child === 'object' && 'verbatim' in child
    ? create('bdi', { translate: 'no' }, child.verbatim)
    : child;

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...Child} children
 */
export function create(tag, attributes = {}, ...children) {
  const isSvg = ['svg', 'use', 'path', 'rect'].includes(tag);
  const element = /** @type {HTMLElement} */ (
    isSvg
      ? document.createElementNS('http://www.w3.org/2000/svg', tag)
      : document.createElement(tag)
  );
  setAttributes(element, attributes);
  element.append(...children.map(nodeOf));
  return element;
}

/**
 * @param {() => void} press
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...Child} children
 */
export function button(press, attributes, ...children) {
  const element = create('button', { type: 'button', ...attributes }, ...children);
  element.onclick = press;
  return element;
}

/**
 * Replaces an element's content only if it differs, so that focus stays, animations do not restart,
 * and screen readers do not repeat themselves. Returns whether it did.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const wanted = children.filter(Boolean).map(nodeOf);
  const present = element.childNodes;
  const isSame =
    wanted.length === present.length &&
    wanted.every((child, index) =>
      typeof child === 'string'
        ? present[index].nodeValue === child
        : present[index].isEqualNode(child),
    );
  if (!isSame) element.replaceChildren(...wanted);
  return !isSame;
}

/**
 * @param {string} id
 * @param {string[][]} options  Each is [value, label].
 * @param {string} chosen
 */
export function fillSelect(id, options, chosen) {
  fill(byId(id), ...options.map(([value, label]) => create('option', { value }, label)));
  if (fieldById(id).value !== chosen) fieldById(id).value = chosen;
}

/**
 * A picker's select is see-through, and lies over a label that shows the choice.
 * @param {string} id
 * @param {string[][]} options  Each is [value, label].
 * @param {string} chosen
 */
export function fillPicker(id, options, chosen) {
  fillSelect(id, options, chosen);
  fill(byId(`${id}-shown`), options.find(([value]) => value === chosen)?.[1] ?? '');
}

/** @param {Record<string, unknown>} isShownById */
export function show(isShownById) {
  for (const [id, isShown] of Object.entries(isShownById))
    byId(id).toggleAttribute('hidden', !isShown);
}

/**
 * aria-disabled, unlike disabled, lets a button keep the focus.
 * @param {string} id
 * @param {() => void} press
 */
export function onPress(id, press) {
  byId(id).onclick = () => {
    if (byId(id).getAttribute('aria-disabled') !== 'true') press();
  };
}

/** @param {string} id @param {(value: string) => void} handle */
export const onChange = (id, handle) =>
  byId(id).addEventListener('change', () => handle(fieldById(id).value));

/** @param {() => void} work */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

/**
 * A drawing from art.svg.
 * @param {string} id
 * @param {Record<string, string>} attributes
 */
const picture = (id, attributes = {}) =>
  create('svg', { 'aria-hidden': true, ...attributes }, create('use', { href: `#${id}` }));

/** @param {number} mark @param {'solid' | 'flat'} style */
export const markPicture = (mark, style = 'solid') => picture(style + mark);

/** @param {string} name */
export const icon = (name) => picture(`i-${name}`, { class: 'icon', viewBox: '0 0 24 24' });

/**
 * Draws again only when what it depends on has changed.
 * @template Input
 * @param {(input: Input) => unknown[]} dependenciesOf
 * @param {(input: Input) => void} draw
 * @returns {(input: Input) => void}
 */
export function whenChanged(dependenciesOf, draw) {
  /** @type {unknown[] | undefined} */
  let drawn;
  return (input) => {
    const wanted = dependenciesOf(input);
    if (drawn?.every((value, index) => value === wanted[index])) return;
    drawn = wanted;
    draw(input);
  };
}
