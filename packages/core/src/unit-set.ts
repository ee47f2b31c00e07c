/**
 * A set of units, by number. Symbols and macros are stored once for the whole run, each with the number of the unit
 * that owns it, and a unit sees those whose owner is in its set. So an include copies no table.
 */
export class UnitSet {
  private words = new Int32Array(0);

  has(unit: number): boolean {
    const index = unit >>> 5;
    return index < this.words.length && ((this.words[index] as number) & (1 << unit)) !== 0;
  }

  add(unit: number): void {
    this.reserve((unit >>> 5) + 1);
    (this.words[unit >>> 5] as number) |= 1 << unit;
  }

  addAll(other: UnitSet): void {
    this.reserve(other.words.length);
    for (let index = 0; index < other.words.length; index++) {
      (this.words[index] as number) |= other.words[index] as number;
    }
  }

  /** The units that are in this set and in `among`, but not in `except`. */
  select(among: UnitSet, except?: UnitSet): number[] {
    const units: number[] = [];
    for (let index = 0; index < Math.min(this.words.length, among.words.length); index++) {
      let bits = (this.words[index] as number) & (among.words[index] as number) & ~(except?.words[index] ?? 0);
      for (; bits !== 0; bits &= bits - 1) units.push(index * 32 + 31 - Math.clz32(bits & -bits));
    }
    return units;
  }

  private reserve(length: number): void {
    if (length <= this.words.length) return;
    const grown = new Int32Array(length);
    grown.set(this.words);
    this.words = grown;
  }
}

/** Lists that only a few units have, with the set of those units. */
export class UnitLists<T> {
  readonly units = new UnitSet();
  private readonly lists = new Map<number, T[]>();

  add(unit: number, item: T): void {
    const list = this.lists.get(unit);
    if (list) list.push(item);
    else this.lists.set(unit, [item]);
    this.units.add(unit);
  }

  of(unit: number): readonly T[] {
    return this.lists.get(unit) ?? [];
  }

  /** The items of the units that `included` sees and `includer` does not see yet. */
  arriving(included: UnitSet, includer: UnitSet): T[] {
    return included.select(this.units, includer).flatMap((unit) => this.of(unit));
  }
}
