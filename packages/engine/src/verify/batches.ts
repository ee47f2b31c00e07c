/** Groups generated files into as few runs of the compiler as can hold them. */

export interface BatchMember {
  readonly path: string;
  readonly includes: readonly string[];
  /** The qualified names that it declares. */
  readonly names: readonly string[];
}

/**
 * Parts `wanted` so that no batch sees one name declared by two files: unrelated files are free to share names.
 * `members` holds them and all that they include, included files first.
 */
export function batchesOf(wanted: readonly string[], members: readonly BatchMember[]): string[][] {
  const declarers = new Map<string, string>();
  const contested = new Set<string>();
  for (const { path, names } of members) {
    for (const name of names) {
      if (declarers.has(name)) contested.add(name);
      declarers.set(name, path);
    }
  }

  // For each file, the contested names that it brings along, and which file declares each.
  const claims = new Map<string, Map<string, string>>();
  for (const { path, includes, names } of members) {
    const inherited = includes.flatMap((included) => [...(claims.get(included) ?? [])]);
    const own = names.filter((name) => contested.has(name)).map((name) => [name, path] as const);
    claims.set(path, new Map([...inherited, ...own]));
  }

  const batches: { paths: string[]; claims: Map<string, string> }[] = [];
  for (const path of wanted) {
    const needed = [...(claims.get(path) ?? [])];
    let batch = batches.find(({ claims }) => needed.every(([name, file]) => (claims.get(name) ?? file) === file));
    if (batch === undefined) {
      batch = { paths: [], claims: new Map() };
      batches.push(batch);
    }
    batch.paths.push(path);
    for (const [name, file] of needed) batch.claims.set(name, file);
  }
  return batches.map(({ paths }) => paths);
}

/** `items` in `count` slices of nearly equal length. */
export function slices<Item>(items: readonly Item[], count: number): Item[][] {
  const length = Math.ceil(items.length / count);
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
}
