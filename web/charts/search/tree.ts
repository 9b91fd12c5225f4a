import type { Selection, Trace, TraceNode } from "../../lib/types/generated.ts";

export const isLeaf = ({ outcome }: TraceNode): boolean => outcome === "leaf" || outcome === "best";

/** The textbook's tree drops a feature first, and a node's value is its J. In the fast tree, it is an upper bound. */
export const hasScores = (nodes: readonly TraceNode[]): boolean => nodes[1]?.action === "drop";

/** Whether a node is the leaf of this subset. */
export const isLeafOf = (node: TraceNode, features?: readonly number[]): boolean =>
  isLeaf(node) && node.features.join() === features?.join();

/**
 * The tree in which a search found its result, if the record reaches it. An automatic count walks a tree for each size
 * in turn. Columns that share a name count as one.
 */
export function treeOf(
  { trace, features, sizeScores }: Selection,
  names: readonly string[],
): Pick<Trace, "nodes" | "truncated"> | undefined {
  if (!trace?.nodes.length) return undefined;
  if (!sizeScores) return trace;
  const { nodes, truncated } = trace;
  const sizeOf = (columns: number[]): number => new Set(columns.map((column) => names[column])).size;
  const roots = [...nodes.keys()].filter((i) => nodes[i].parent < 0);
  const leaf = nodes.findIndex(isLeaf);
  if (leaf < 0) return undefined;
  const tree = roots.findLastIndex((root) => root <= leaf) + sizeOf(features) - sizeOf(nodes[leaf].features);
  const [start, end] = [roots[tree], roots[tree + 1]];
  if (start === undefined) return undefined;
  return {
    nodes: nodes.slice(start, end).map((node) => ({ ...node, parent: Math.max(-1, node.parent - start) })),
    truncated: truncated && end === undefined,
  };
}

export interface TreeLayout {
  /** Each node's place: tips at 0, 1, 2, …, and a parent midway between its outer children. */
  x: number[];
  /** Each node's depth. */
  y: number[];
  /** The distance to the nearest node of the same depth. */
  room: number[];
  tips: number;
  levels: number;
}

/** A parent is always listed before its children, so each pass is one loop. */
export function layOutTree(nodes: readonly TraceNode[]): TreeLayout {
  const roots: number[] = [];
  const children = nodes.map((): number[] => []);
  for (const [i, { parent }] of nodes.entries()) (children[parent] ?? roots).push(i);
  for (const list of children) list.sort((a, b) => nodes[a].position - nodes[b].position);

  const widths = nodes.map(() => 1);
  for (let i = nodes.length - 1; i >= 0; i--)
    widths[i] = children[i].reduce((sum, child) => sum + widths[child], 0) || 1;

  const [x, y] = [nodes.map(() => 0), nodes.map(() => 0)];
  const spread = (list: number[], left: number, depth: number): number =>
    list.reduce((next, node) => {
      [x[node], y[node]] = [next, depth];
      return next + widths[node];
    }, left);
  const tips = spread(roots, 0, 0);
  for (const [i, list] of children.entries()) spread(list, x[i], y[i] + 1);
  for (let i = nodes.length - 1; i >= 0; i--) {
    const list = children[i];
    if (list.length) x[i] = (x[list[0]] + x[list[list.length - 1]]) / 2;
  }

  const order = nodes.map((_, i) => i).sort((a, b) => y[a] - y[b] || x[a] - x[b]);
  const room = nodes.map(() => 0);
  order.forEach((node, k) => {
    const gap = (other: number | undefined): number =>
      other !== undefined && y[other] === y[node] ? Math.abs(x[other] - x[node]) : Infinity;
    room[node] = Math.min(gap(order[k - 1]), gap(order[k + 1]));
  });
  return { x, y, room, tips, levels: (y[order[order.length - 1]] ?? 0) + 1 };
}
