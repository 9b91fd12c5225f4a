import { EigenpickError, load } from "eigenpick";
import workerUrl from "eigenpick/eigenpick.worker.js?url";
import { connect } from "eigenpick/worker";

function table(rows, columns) {
  const data = Float64Array.from({ length: rows * columns }, (_, i) => Math.sin(i * i));
  return { x: { data, rows, columns }, labels: Array.from({ length: rows }, (_, i) => i % 3) };
}

const outcome = (promise) =>
  promise.then(
    () => "resolved",
    (error) => (error instanceof EigenpickError ? `${error.code} ${error.reason}` : error.name),
  );

/** What the page has done with workers. */
const seen = { workers: new Set(), tablesSent: 0 };
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (request) {
  seen.workers.add(this);
  seen.tablesSent += request.tables.filter(({ cells }) => cells).length;
  postMessage.call(this, request);
};

Object.assign(globalThis, { connect, load, outcome, seen, table, workerUrl });
