// Builds the remote engine from the calls that the worker says it has.
import { fail, failType } from "../lib/errors.ts";
import { isObject } from "../lib/shapes.ts";
import { invoke, readInvocation } from "./call.ts";
import { Pool } from "./pool.ts";
import type { Spawn } from "./protocol.ts";
import { spread } from "./spread.ts";
import type { ConnectOptions, RemoteEngine } from "./types.ts";

const MOST_WORKERS = 64;

function requireOptions(options: unknown): void {
  if (!isObject(options)) failType("invalid-option", "options", "an object", options);
  const { workerUrl, workers = 1, immutable = false, ...others } = options;
  const option = Object.keys(others).find((key) => others[key] !== undefined);
  if (option !== undefined) {
    const values = { option, name: "connect", choices: "workerUrl, workers, immutable" };
    fail("invalid-option", "unknown-option", 'There is no option "{option}" in "{name}". It takes: {choices}.', values);
  }
  if (workerUrl !== undefined && typeof workerUrl !== "string" && !(workerUrl instanceof URL)) {
    failType("invalid-option", "workerUrl", "a URL", workerUrl);
  }
  if (typeof immutable !== "boolean") failType("invalid-option", "immutable", "true or false", immutable);
  if (typeof workers !== "number" || !Number.isInteger(workers) || workers < 1 || workers > MOST_WORKERS) {
    failType("invalid-option", "workers", `a whole number from 1 to ${MOST_WORKERS}`, workers);
  }
}

export async function openClient(spawn: Spawn, options: ConnectOptions): Promise<RemoteEngine> {
  requireOptions(options);
  const pool = new Pool(spawn, options.workers ?? 1);
  const { calls, splittable, methods } = await pool.greeting;
  const remoteCall =
    (call: string) =>
    async (...parameters: unknown[]) => {
      const invocation = readInvocation(call, parameters, options.immutable ?? false);
      return (pool.size > 1 && splittable.includes(call) ? spread : invoke)(pool, invocation);
    };
  const remote = Object.fromEntries(calls.map((call) => [call, remoteCall(call)]));
  return { ...remote, methods, close: () => pool.close() } as unknown as RemoteEngine;
}
