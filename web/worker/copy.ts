// Posting a large array copies it in one go, which freezes a page. A copy made in slices can be handed over for free.

/** A few milliseconds' work. */
const SLICE_CELLS = 1 << 19;

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Copies of the arrays, made a slice at a time with other tasks in between. */
export async function copyInSlices(arrays: Float64Array[]): Promise<Float64Array<ArrayBuffer>[]> {
  const copies = [];
  let sinceRest = 0;
  for (const array of arrays) {
    const copy = new Float64Array(array.length);
    for (let at = 0; at < array.length; at += SLICE_CELLS) {
      if (sinceRest >= SLICE_CELLS) {
        await nextTask();
        sinceRest = 0;
      }
      const slice = array.subarray(at, at + SLICE_CELLS);
      copy.set(slice, at);
      sinceRest += slice.length;
    }
    copies.push(copy);
  }
  return copies;
}
