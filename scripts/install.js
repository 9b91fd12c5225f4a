// Runs before `npm start` and `npm run build`, so that both work on a fresh clone.
import { installPackages } from "./support/run.js";

installPackages();
