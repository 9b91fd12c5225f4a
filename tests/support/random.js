const modulus = 2 ** 31 - 1;

/** Park and Miller's generator. */
export function states(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % modulus;
    return state;
  };
}

export function uniforms(seed) {
  const next = states(seed);
  return () => next() / modulus;
}
