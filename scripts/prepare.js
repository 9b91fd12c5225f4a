// npm runs this to pack, to publish and to install from git, which need dist/; and after an install here, which does not.
import { npm } from "./support/run.js";

const { npm_command: command, npm_config_local_prefix: project } = process.env;
const installingHere = project === process.cwd() && command !== "pack" && command !== "publish";
if (!installingHere) npm("run", "build");
