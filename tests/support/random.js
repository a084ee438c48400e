/** A repeatable source of whole numbers below a limit. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** The text with a few of its parts cut out, doubled, or replaced by one of `scraps`. */
export function mutate(text, scraps, random) {
  let result = text;
  for (let edits = 1 + random(3); edits > 0; edits--) {
    const start = random(result.length + 1);
    const end = start + random(4);
    const middle = ['', result.slice(start, end).repeat(2), scraps[random(scraps.length)]][
      random(3)
    ];
    result = result.slice(0, start) + middle + result.slice(end);
  }
  return result;
}
