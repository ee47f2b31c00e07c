interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** `compute`, run at most once for each key. */
export function memoized<Key, Value>(
  compute: (key: Key) => Value,
  known: Store<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) {
      value = compute(key);
      known.set(key, value);
    }
    return value as Value;
  };
}

/** The same for the parts of a model. The results go when the model does. */
export const remembered = <Key extends object, Value>(compute: (key: Key) => Value) =>
  memoized(compute, new WeakMap<Key, Value>());
