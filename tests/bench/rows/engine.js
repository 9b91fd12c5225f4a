import { load } from "eigenpick";

export default [{ name: "Starting a further engine", data: () => null, ours: () => load() }];
