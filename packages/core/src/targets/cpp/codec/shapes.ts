/** Steady types: those whose size depends neither on the value nor on the dialect. Only they can be in a run. */
import { remembered } from "../../../memo.ts";
import type { Member, Struct, Type, XcdrVersion } from "../../../model/model.ts";
import { allMembers, isHeld, type ResolvedType, resolved } from "../../../model/queries.ts";
import { bottomUp } from "../../../xtypes/bottom-up.ts";
import { WORD } from "../../../xtypes/framing.ts";
import { alignmentOf, endAt, flatArray, hasDheader, scalarSize, wireSize } from "../../../xtypes/index.ts";
import { structsInPlace } from "../../../xtypes/members.ts";
import { fallsBack, onElementFailure } from "../../../xtypes/try-construct.ts";
import { isNumber } from "./descriptors.ts";

/** The code of a steady struct is inlined where it is used, so one with more members than this is taken as varying. */
const MOST_MEMBERS = 128;
const MOST_INLINED_MEMBERS = 4;
const LARGEST_SIZE = 2 ** 30;

/** One figure for XCDR1, and one for XCDR2. */
export type ByVersion = readonly [number, number];

export interface Steady {
  /** The alignment of its first byte, and the largest in it. */
  readonly leading: ByVersion;
  readonly widest: ByVersion;
  /** Those of nested structs count too. */
  readonly members: number;
  /** The size of each number if it has nothing else, 0 if they are of several sizes, and undefined otherwise. */
  readonly word: number | undefined;
  /** Its classic and native types lie alike in memory, and can share their code. */
  readonly hasOneForm: boolean;
}

const SCALARS = new Map<number, ByVersion>([1, 2, 4, 8, 16].map((n) => [n, [alignmentOf(n, 1), alignmentOf(n, 2)]]));

function ofScalar(type: ResolvedType): Steady | undefined {
  const size = scalarSize(type);
  const align = SCALARS.get(size);
  if (!align || (type.kind === "primitive" && type.name === "wchar")) return undefined;
  const hasOneForm = isNumber(type) || (type.kind === "primitive" && type.name === "boolean");
  return { leading: align, widest: align, members: 1, word: isNumber(type) ? size : undefined, hasOneForm };
}

const framed = (type: Type, steady: Steady): Steady =>
  hasDheader(type) ? { ...steady, leading: [steady.leading[0], WORD], widest: [steady.widest[0], WORD] } : steady;

/** In memory, padding follows a struct that ends short of its alignment. On the wire, the next member may stand there. */
function asMember(struct: Struct): Steady | undefined {
  const steady = steadyStruct(struct);
  return steady?.word === 0 && wireSize(struct, 1).least % steady.widest[0] !== 0
    ? { ...steady, word: undefined }
    : steady;
}

export const steadyType = remembered((type: ResolvedType): Steady | undefined => {
  if (type.kind === "struct") return asMember(type);
  if (type.kind !== "array") return ofScalar(type);
  const { element } = flatArray(type);
  const dependsOnDialect = hasDheader(type) !== hasDheader(type, "fastDds");
  const steady =
    dependsOnDialect || fallsBack(element, onElementFailure(type, "discard")) ? undefined : steadyType(element);
  return steady && wireSize(type, 2).least < LARGEST_SIZE ? framed(type, steady) : undefined;
});

/** It is sent as its type is, and read without a fallback. */
export const isPlainMember = (member: Member): boolean =>
  !isHeld(member) && !member.nonSerialized && !fallsBack(member.type, member.tryConstruct);

const steadyMember = (member: Member): Steady | undefined =>
  isPlainMember(member) ? steadyType(resolved(member.type)) : undefined;

const followedBy = (a: Steady, b: Steady): Steady => ({
  leading: a.leading,
  widest: [Math.max(a.widest[0], b.widest[0]), Math.max(a.widest[1], b.widest[1])],
  members: a.members + b.members,
  word: a.word === undefined || b.word === undefined ? undefined : a.word === b.word ? a.word : 0,
  hasOneForm: a.hasOneForm && b.hasOneForm,
});

function combined(struct: Struct): Steady | undefined {
  if (struct.extensibility === "mutable") return undefined;
  let all: Steady | undefined;
  for (const member of allMembers(struct)) {
    const next = steadyMember(member);
    if (!next) return undefined;
    all = all ? followedBy(all, next) : next;
  }
  if (!all || all.members > MOST_MEMBERS || wireSize(struct, 2).least >= LARGEST_SIZE) return undefined;
  // A compiler may put a derived struct's members into the padding at the end of one base, and not of the other.
  return framed(struct, { ...all, hasOneForm: all.hasOneForm && !struct.base });
}

export const steadyStruct = bottomUp<Struct, Steady | undefined>(
  (struct) => structsInPlace(allMembers(struct)),
  combined,
  undefined,
);

const fixedSizes = (type: Type, version: XcdrVersion) => wireSize(type, version).fixed as readonly number[];

/** Of a steady type that starts at an offset which is aligned for all in it. */
export const alignedSize = (type: Type): ByVersion => [endAt(fixedSizes(type, 1), 0), endAt(fixedSizes(type, 2), 0)];

/** The C++ `Shape` of a steady struct. */
export function shapeOf(struct: Struct, steady: Steady, version: XcdrVersion): string {
  const index = version === 1 ? 0 : 1;
  const { least, delimited } = wireSize(struct, version);
  const widest = steady.widest[index];
  const size = endAt(fixedSizes(struct, version), 0);
  if (steady.leading[index] === widest) {
    const isBlock =
      size === least && !delimited && steady.word !== undefined && (steady.hasOneForm || size % widest === 0);
    return isBlock ? `block(${size}, ${widest}, ${steady.word})` : `rigid(${size}, ${widest})`;
  }

  return `steady(${endAt(fixedSizes(struct, version), size) - size}, ${widest}, ${size % widest})`;
}

/** The C++ `Inlining` of a struct that is not steady. One string and little else is the header of most messages. */
export function inliningOf({ members, base, extensibility, recursive }: Struct): "everywhere" | "in_loops" | undefined {
  if (base || recursive || extensibility === "mutable" || members.length > MOST_INLINED_MEMBERS) return undefined;
  const large = members.filter((member) => (steadyMember(member)?.members ?? Infinity) > MOST_INLINED_MEMBERS);
  return large.length === 1 && large.every(({ type }) => resolved(type).kind === "string") ? "everywhere" : "in_loops";
}
