/** Standard normal numbers, by Box and Muller's method on the generator of Park and Miller. */
export function normals(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = ((Math.abs(Math.trunc(seed)) * 7919 + 104729) % (modulus - 1)) + 1;
  const uniform = () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}
