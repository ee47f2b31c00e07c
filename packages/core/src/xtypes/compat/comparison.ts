/** The state of one comparison: the pairs of types to look at, how they use each other, and the findings. */
import type { DeclaredType, Named } from "../../model/model.ts";
import { type Both, type Finding, findingOf, type Problem, type Site } from "./findings.ts";

/** Two versions of a declared type. Each pair is compared once, which also ends recursion. */
export interface Pair {
  readonly types: Both<DeclaredType>;
  readonly path: string;
  readonly users: { readonly pair: Pair; readonly path: string; readonly asElement: boolean }[];
  /** It has a breaking change, or holds a type that has. */
  broken: boolean;
  /** Worked out at its first use in another type. */
  needsDelimiter?: boolean;
}

const USERS_SHOWN = 3;

export class Comparison {
  /** Grows while it is walked, so that a long chain of types needs no deep stack. */
  readonly pairs: Pair[] = [];
  /** The types that some member's type passed through. */
  readonly aliases = new Set<Named>();
  /** The paths of the members that only one version has, at the end of an appendable struct. */
  readonly trailingMembers = new Set<string>();
  private readonly known = new Map<DeclaredType, Map<DeclaredType, Pair>>();
  private readonly reported = new Map<Named, Set<string>>();
  private readonly found: { pair: Pair | undefined; finding: Finding }[] = [];
  private readonly deferred: { pair: Pair; holds: () => boolean; site: Site; problem: Problem }[] = [];

  /** A type that kept its name is reported under that name; another, under the `path` that first led to it. */
  pairOf(types: Both<DeclaredType>, path: string): Pair {
    const partners = this.known.get(types.old) ?? new Map<DeclaredType, Pair>();
    let pair = partners.get(types.new);
    if (!pair) {
      const name = types.new.qualifiedName;
      pair = { types, path: name === types.old.qualifiedName ? name : path, users: [], broken: false };
      this.known.set(types.old, partners.set(types.new, pair));
      this.pairs.push(pair);
    }
    return pair;
  }

  report(pair: Pair | undefined, site: Site, problem: Problem): void {
    if (pair && !problem.loss) pair.broken = true;
    const subject = site.subject ?? site.at;
    const seen = this.reported.get(subject) ?? new Set<string>();
    // An error also stands for the warning that the same change would get.
    if (seen.has(problem.code) || seen.has(problem.change)) return;
    this.reported.set(subject, seen.add(problem.loss ? problem.change : problem.code));
    this.found.push({ pair, finding: findingOf(site, problem) });
  }

  /** For a problem that only the whole comparison can confirm: `holds` is asked at its end. */
  reportIf(holds: () => boolean, pair: Pair, site: Site, problem: Problem): void {
    this.deferred.push({ pair, holds, site, problem });
  }

  /** For what follows from a change in `inner`, and is only noise if that change is breaking by itself. */
  reportUnlessBroken(pair: Pair, inner: Pair, site: Site, problem: Problem): void {
    this.reportIf(() => !inner.broken, pair, site, problem);
  }

  finish(): Finding[] {
    spreadBreakage(this.pairs.filter((pair) => pair.broken));
    for (const { pair, holds, site, problem } of this.deferred) {
      if (!holds()) continue;
      const wasBroken = pair.broken;
      this.report(pair, site, problem);
      if (pair.broken && !wasBroken) spreadBreakage([pair]);
    }
    return this.found.map(({ pair, finding }) => withUsers(finding, pair?.users ?? []));
  }
}

function spreadBreakage(broken: Pair[]): void {
  for (const { users } of broken) {
    for (const { pair } of users) {
      if (!pair.broken) broken.push(pair);
      pair.broken = true;
    }
  }
}

function withUsers(finding: Finding, users: Pair["users"]): Finding {
  const shown = users.slice(0, USERS_SHOWN).map((user) => user.path);
  if (shown.every((path) => finding.path.startsWith(path))) return finding;
  const more = users.length > USERS_SHOWN ? ` and ${users.length - USERS_SHOWN} more` : "";
  return { ...finding, notes: [...(finding.notes ?? []), { message: `this affects ${shown.join(", ")}${more}` }] };
}

/** A comparison, while it looks at one pair. */
export interface PairCheck {
  readonly comparison: Comparison;
  readonly pair: Pair;
  report(site: Site, problem: Problem): void;
}

/** The site of a member, literal or flag of the pair. One that the new version lacks is shown at its type. */
export function siteOf({ pair }: PairCheck, part: Named, exists = true): Site {
  return { path: `${pair.path}.${part.name}`, at: exists ? part : pair.types.new, subject: part };
}

export const wholeSite = ({ pair }: PairCheck): Site => ({ path: pair.path, at: pair.types.new });
