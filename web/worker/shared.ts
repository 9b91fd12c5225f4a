import { connect } from "./index.ts";
import type { ConnectOptions, RemoteEngine } from "./types.ts";

/** One connection for many callers. It opens when first asked for, and again after it has failed to. */
export function sharedConnection(options?: ConnectOptions): () => Promise<RemoteEngine> {
  let connection: Promise<RemoteEngine> | undefined;
  return () => {
    connection ??= connect(options).catch((error) => {
      connection = undefined;
      throw error;
    });
    return connection;
  };
}
