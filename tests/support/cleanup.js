// The files that test built output share their modules, and with them a browser. A hook in a shared module would run
// for the first file only, so those modules leave their tidying here.
const pending = [];

export const afterFile = (work) => pending.push(work);

export const cleanUp = () => Promise.all(pending.splice(0).map((work) => work()));
