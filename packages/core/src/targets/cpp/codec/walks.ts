/** A struct's walk: the straight-line code that counts, writes and reads it. codec/walks.hpp has the steps. */
import { remembered } from "../../../memo.ts";
import type { Member, Struct, Type } from "../../../model/model.ts";
import { baseOf, resolved } from "../../../model/queries.ts";
import { memberHeaderSize, WORD } from "../../../xtypes/framing.ts";
import { scalarSize } from "../../../xtypes/index.ts";
import { aligned } from "../../../xtypes/scalars.ts";
import type { Layer } from "../layer.ts";
import { isNumber } from "./descriptors.ts";
import type { SpelledMember } from "./members.ts";
import { alignedSize, type ByVersion, isPlainMember, steadyType } from "./shapes.ts";

/** A compiler's time grows faster than a function's length, so a longer walk is cut into several. */
const MOST_STEPS = 48;
const MOST_NUMBERS = 24;

interface Extent {
  readonly align: ByVersion;
  readonly size: ByVersion;
}

/** Only a value whose first byte has the largest alignment in it can be in a run. */
const extentOfType = remembered((type: Type): Extent | undefined => {
  const steady = steadyType(resolved(type));
  if (!steady) return undefined;
  const { leading, widest } = steady;
  if (leading[0] !== widest[0] || leading[1] !== widest[1]) return undefined;
  const size = scalarSize(type);
  return { align: leading, size: size > 0 ? [size, size] : alignedSize(type) };
});

/** Set for a member that can be in a run. In a mutable struct, that is a scalar with its header. */
function extentOf(member: Member, inMutable: boolean): Extent | undefined {
  const extent = isPlainMember(member) ? extentOfType(member.type) : undefined;
  if (!extent || !inMutable) return extent;
  const size = scalarSize(member.type);
  if (size === 0) return undefined;
  return { align: [WORD, WORD], size: [memberHeaderSize(member, 1) + size, memberHeaderSize(member, 2) + size] };
}

const areWords = (bytes: ByVersion): boolean => bytes[0] % WORD === 0 && bytes[1] % WORD === 0;

/** Members at constant offsets from an aligned start, whose bounds are checked once. */
class RunOfMembers {
  private readonly align: ByVersion;
  private readonly followsDheader: boolean;
  private readonly steps: string[] = [];
  private size: ByVersion = [0, 0];
  /** Numbers that one copy takes: their sizes, and the name of the first. */
  private numbers: number[] = [];
  private firstNumber = "";
  private numbersSize = 0;

  /** A run that follows a DHEADER needs no padding in XCDR2. */
  constructor(align: ByVersion, followsDheader: boolean) {
    this.align = align;
    this.followsDheader = followsDheader;
  }

  takes({ align }: Extent): boolean {
    return align[0] <= this.align[0] && align[1] <= this.align[1];
  }

  /** Whether a length can follow it without padding. */
  get endsAligned(): boolean {
    return areWords(this.align) && areWords(this.size);
  }

  add(step: string, extent: Extent): void {
    this.place(extent);
    this.endNumbers();
    this.steps.push(step);
  }

  /** No ABI pads before a number that is no wider than the first, at a multiple of its own size from that. */
  addNumber(name: string, extent: Extent): void {
    const size = extent.size[0];
    this.place(extent);
    if (size > (this.numbers[0] ?? 0) || this.numbersSize % size !== 0 || this.numbers.length === MOST_NUMBERS) {
      this.endNumbers();
      this.firstNumber = name;
    }
    this.numbers.push(size);
    this.numbersSize += size;
  }

  appendTo(steps: string[]): void {
    this.endNumbers();
    const xcdr1 = `${this.align[0]}, ${this.size[0]}`;
    const xcdr2 = `${this.followsDheader ? 1 : this.align[1]}, ${this.size[1]}`;
    steps.push(`walk.run(${xcdr1 === xcdr2 ? xcdr1 : `${xcdr1}, ${xcdr2}`})`);
    for (const step of this.steps) steps.push(step);
  }

  private place({ align, size }: Extent): void {
    const end = this.size;
    const padding1 = aligned(end[0], align[0]) - end[0];
    const padding2 = aligned(end[1], align[1]) - end[1];
    this.size = [end[0] + padding1 + size[0], end[1] + padding2 + size[1]];
    if (padding1 === 0 && padding2 === 0) return;
    this.endNumbers();
    this.steps.push(`walk.pad(${padding1}, ${padding2})`);
  }

  private endNumbers(): void {
    if (this.numbers.length === 0) return;
    this.steps.push(`walk.template numbers<${this.numbers.join(", ")}>(ZD_OFFSET(${this.firstNumber}))`);
    this.numbers = [];
    this.numbersSize = 0;
  }
}

/** What stands before the member's value: a presence flag, a member header, or nothing. */
function framingOf({ nonSerialized, optional }: Member, inMutable: boolean, isAligned: boolean): string {
  if (nonSerialized) return "";
  if (!inMutable) return optional ? "Optional" : "";
  return optional ? "OptionalParameter" : isAligned ? "AlignedParameter" : "Parameter";
}

/** `isAligned` says that the step is known to start at a multiple of 4. */
function stepOf(method: "fixed" | "value", spelled: SpelledMember, inMutable: boolean, isAligned = false): string {
  const { member, name, descriptor, tag } = spelled;
  const framing = framingOf(member, inMutable, isAligned);
  const isAlignedString = (isAligned || inMutable) && !member.optional && descriptor.startsWith("String<");
  const value = isAlignedString ? `Aligned<${descriptor}>` : descriptor;
  return framing
    ? `walk.template ${method}<${framing}<${value}>>(sample.${name}, ${tag})`
    : `walk.template ${method}<${value}>(sample.${name})`;
}

function stepsOf(members: readonly SpelledMember[], { extensibility, base }: Struct): string[] {
  const inMutable = extensibility === "mutable";
  const startsAfterDheader = extensibility !== "final" && !base;
  const steps: string[] = [];
  let run: RunOfMembers | undefined;
  for (const spelled of members) {
    const extent = extentOf(spelled.member, inMutable);
    if (!extent) {
      run?.appendTo(steps);
      steps.push(stepOf("value", spelled, inMutable, run?.endsAligned));
      run = undefined;
      continue;
    }
    if (!run?.takes(extent)) {
      run?.appendTo(steps);
      run = new RunOfMembers(extent.align, startsAfterDheader && steps.length === 0);
    }
    if (!inMutable && isNumber(resolved(spelled.member.type))) run.addNumber(spelled.name, extent);
    else run.add(stepOf("fixed", spelled, inMutable), extent);
  }
  run?.appendTo(steps);
  return steps;
}

function writeFunction({ out }: Layer, declaration: string, steps: readonly string[]): void {
  const body = steps.join(" &&\n           ") || "true";
  const parameters = `_walk&${steps.length > 0 ? " walk" : ""}, _sample&${/\bsample[.)]/.test(body) ? " sample" : ""}`;
  out.line(`template <class _walk, class _sample> static ${declaration}(${parameters}) {\n    return ${body};\n  }`);
}

export function writeWalk(layer: Layer, struct: Struct, members: readonly SpelledMember[]): void {
  const base = baseOf(struct);
  let steps = stepsOf(members, struct);
  if (base) steps.unshift(`Layout<${layer.name(base).qualified}>::steps(walk, sample)`);
  for (let parts = 0; steps.length > MOST_STEPS; ) {
    const calls: string[] = [];
    for (let first = 0; first < steps.length; first += MOST_STEPS) {
      writeFunction(layer, `ZD_NOINLINE bool part${++parts}`, steps.slice(first, first + MOST_STEPS));
      calls.push(`part${parts}(walk, sample)`);
    }
    steps = calls;
  }
  writeFunction(layer, "ZD_INLINE bool steps", steps);
}
