/** Strongly connected components, by Tarjan's algorithm with a stack of its own: type chains can be very long. */

interface Visit<Node> {
  readonly node: Node;
  readonly successors: readonly Node[];
  /** Its place among the open nodes, which orders them as they were reached. */
  readonly place: number;
  lowest: number;
  next: number;
}

export type Component<Node> = readonly { readonly node: Node; readonly successors: readonly Node[] }[];

export interface Graph<Node> {
  successorsOf(node: Node): readonly Node[];
  isFinished(node: Node): boolean;
  /** Takes a component's nodes with their successors, after all components that it reaches, and finishes them. */
  finish(component: Component<Node>): void;
}

export const isCycle = <Node>(component: Component<Node>): boolean =>
  component.length > 1 || component.some(({ node, successors }) => successors.includes(node));

export function finishComponents<Node>(root: Node, graph: Graph<Node>): void {
  if (graph.isFinished(root)) return;
  const successors = graph.successorsOf(root);
  // Types are mostly asked for in the order of their declarations, and so after all that they name.
  if (successors.every(graph.isFinished)) graph.finish([{ node: root, successors }]);
  else search(root, successors, graph);
}

function search<Node>(root: Node, ofRoot: readonly Node[], graph: Graph<Node>): void {
  const places = new Map<Node, number>();
  const open: Visit<Node>[] = [];
  const path: Visit<Node>[] = [];
  const enter = (node: Node, successors = graph.successorsOf(node)) => {
    const visit = { node, successors, place: open.length, lowest: open.length, next: 0 };
    places.set(node, visit.place);
    open.push(visit);
    path.push(visit);
  };

  enter(root, ofRoot);
  for (let visit = path.at(-1); visit; visit = path.at(-1)) {
    const successor = visit.successors[visit.next++];
    if (successor === undefined) {
      path.pop();
      const parent = path.at(-1);
      if (visit.lowest === visit.place) graph.finish(open.splice(visit.place));
      else if (parent) parent.lowest = Math.min(parent.lowest, visit.lowest);
    } else if (!graph.isFinished(successor)) {
      const place = places.get(successor);
      if (place === undefined) enter(successor);
      else visit.lowest = Math.min(visit.lowest, place);
    }
  }
}
