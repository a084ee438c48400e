// All the chance that the games need comes from here.

/** For a new round. */
export const newSeed = () => 1 + Math.floor(Math.random() * (2 ** 31 - 1));

/** For a person, a series or its guest. No other browser will ever draw the same. */
export const newId = () => newSeed().toString(36) + newSeed().toString(36);
