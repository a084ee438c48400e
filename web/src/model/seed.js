// All the chance that the games need comes from here.

/** FNV-1a. @param {string} text */
export function hashOf(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** For a new round. */
export const newSeed = () => 1 + Math.floor(Math.random() * (2 ** 31 - 1));

/** The same text always gives the same seed. @param {string} text */
export const seedOf = (text) => 1 + (hashOf(text) % (2 ** 31 - 1));

/** For a person, a series or its guest. No other browser will ever draw the same. */
export const newId = () => newSeed().toString(36) + newSeed().toString(36);
