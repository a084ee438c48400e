/** For a new round. The model is pure, so its chance comes from here. */
export const newSeed = () => Math.floor(Math.random() * 2 ** 31);
