/** An edge joins two different vertices. */
export type Edge = readonly [number, number];

/** For each matched vertex, the other end of its edge. */
type Mates = Map<number, number>;

/**
 * Edmonds' blossom search. If a path leads from `root` to another free vertex, over unmatched and matched edges in turn,
 * the two kinds trade places along it, which matches one edge more.
 */
function augment(root: number, neighbours: ReadonlyMap<number, number[]>, mates: Mates): void {
  const parents = new Map<number, number>();
  const bases = new Map<number, number>();
  const queue = new Set([root]);
  const baseOf = (vertex: number): number => bases.get(vertex) ?? vertex;

  function basesAbove(vertex: number): number[] {
    const base = baseOf(vertex);
    return base === baseOf(root) ? [base] : [base, ...basesAbove(parents.get(mates.get(base)!)!)];
  }

  /** The edge closes a cycle of odd length, which from now on counts as one vertex. */
  function shrink(one: number, other: number): void {
    const above = basesAbove(one);
    const base = basesAbove(other).find((vertex) => above.includes(vertex))!;
    const inside = new Set<number>();
    for (let [vertex, child] of [[one, other] as const, [other, one] as const]) {
      while (baseOf(vertex) !== base) {
        parents.set(vertex, child);
        child = mates.get(vertex)!;
        inside.add(baseOf(vertex)).add(baseOf(child));
        vertex = parents.get(child)!;
      }
    }
    for (const vertex of [...mates.keys()].filter((matched) => inside.has(baseOf(matched)))) {
      bases.set(vertex, base);
      queue.add(vertex);
    }
  }

  function flip(end: number | undefined): void {
    if (end === undefined) return;
    const parent = parents.get(end)!;
    const next = mates.get(parent);
    mates.set(end, parent).set(parent, end);
    flip(next);
  }

  for (const vertex of queue) {
    for (const next of neighbours.get(vertex)!) {
      if (baseOf(vertex) === baseOf(next) || mates.get(vertex) === next) continue;
      if (queue.has(next)) shrink(vertex, next);
      else if (!parents.has(next)) {
        parents.set(next, vertex);
        if (!mates.has(next)) return flip(next);
        queue.add(mates.get(next)!);
      }
    }
  }
}

/**
 * The places of up to `count` edges of which no two share a vertex: as many as there can be.
 * Earlier edges come first, and give way only where the count cannot be reached with them all.
 */
export function matching(edges: readonly Edge[], count: number): number[] {
  const mates: Mates = new Map();
  const isFull = (): boolean => mates.size >= 2 * count;
  const neighbours = new Map<number, number[]>(edges.flat().map((vertex) => [vertex, []]));
  for (const [one, other] of edges) {
    neighbours.get(one)!.push(other);
    neighbours.get(other)!.push(one);
    if (!isFull() && !mates.has(one) && !mates.has(other)) mates.set(one, other).set(other, one);
  }
  for (const vertex of neighbours.keys()) if (!isFull() && !mates.has(vertex)) augment(vertex, neighbours, mates);
  // Deleting leaves out a later edge between the same two vertices.
  return edges.flatMap(([one, other], place) =>
    mates.get(one) === other && mates.delete(one) && mates.delete(other) ? [place] : [],
  );
}
