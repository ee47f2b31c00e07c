/** The run's files: taken from the cache where that still holds, and compiled where not. */
import type { Entry } from "./manifest.ts";
import type { Run } from "./run.ts";

export interface Graph {
  /** Every file that was reached from an input. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** Those that stand alone, each after all that it includes. */
  readonly units: readonly Entry[];
  /** Inputs that compile only inside a file that includes them. */
  readonly fragments: readonly Entry[];
}

const FILES_PER_BATCH = 250;

export async function loadGraph(run: Run): Promise<Graph> {
  const { inputs } = run.sources;
  // Reading files one after another is several times cheaper than between parses.
  for (const path of inputs) run.sources.read(path);
  const entries = cachedEntries(run);
  const entryOf = (path: string) => entries.get(path) as Entry;
  const paths = new Set(inputs);
  // Included files join the queue as they are found.
  const queue = [...inputs];
  for (let done = 0; done < queue.length; ) {
    const batch = queue.slice(done, done + FILES_PER_BATCH);
    const missing = batch.filter((path) => !entries.has(path));
    if (missing.length > 0) {
      run.progress?.("generating", done, paths.size);
      const { prepare, build } = await run.builder();
      prepare(missing);
      for (const path of missing) entries.set(path, build(path).entry);
    }
    for (const path of batch) {
      for (const included of entryOf(path).includes) if (paths.size < paths.add(included).size) queue.push(included);
    }
    done += batch.length;
  }

  const reached = queue.map(entryOf);
  const inlined = new Set(reached.flatMap((entry) => (entry.failed ? [] : (entry.inlined ?? []))));
  const isFragment = (entry: Entry) => entry.failed && inlined.has(entry.path);
  const roots = [...inputs].map(entryOf);
  const units = includedFirst(
    roots.filter((entry) => !isFragment(entry)),
    entryOf,
  );
  return { entries: new Map(reached.map((entry) => [entry.path, entry])), units, fragments: roots.filter(isFragment) };
}

/** `roots` and all that they include. It keeps its own stack, as a chain of includes may be long. */
export function includedFirst(roots: readonly Entry[], entryOf: (path: string) => Entry): Entry[] {
  const ordered = new Set<Entry>();
  const opened = new Set<Entry>();
  const stack = roots.toReversed();
  for (let entry = stack.pop(); entry !== undefined; entry = stack.pop()) {
    if (opened.has(entry)) {
      ordered.add(entry);
      continue;
    }
    opened.add(entry);
    stack.push(entry);
    for (const path of entry.includes) if (!opened.has(entryOf(path))) stack.push(entryOf(path));
  }
  return [...ordered];
}

/** The cached entries that the inputs lead to, and that hold along with all that they include. */
function cachedEntries({ previous, key, sources }: Run): Map<string, Entry> {
  const cached = new Map(previous?.key === key ? previous.entries.map((entry) => [entry.path, entry]) : []);
  const holds = (entry: Entry) => {
    const { header, imported } = sources.placeOf(entry.path);
    return header === entry.header && imported === entry.imported && sources.isCurrent(entry);
  };

  const current = new Map<string, Entry>();
  const includers = new Map<string, string[]>();
  const stale = new Set<string>();
  const paths = new Set(sources.inputs);
  for (const path of paths) {
    const entry = cached.get(path);
    if (entry === undefined || !holds(entry)) {
      stale.add(path);
      continue;
    }
    current.set(path, entry);
    for (const included of entry.includes) {
      paths.add(included);
      const list = includers.get(included);
      if (list) list.push(path);
      else includers.set(included, [path]);
    }
  }
  for (const path of stale) {
    current.delete(path);
    for (const includer of includers.get(path) ?? []) stale.add(includer);
  }
  return current;
}
