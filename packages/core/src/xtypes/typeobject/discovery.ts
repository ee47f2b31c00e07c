/** The two blobs that Cyclone DDS wants for a topic type. Both are little-endian XCDR2 without an encapsulation header. */
import type { DeclaredType } from "../../model/model.ts";
import { ByteWriter } from "./byte-writer.ts";
import { libraryOf0_10Takes } from "./cyclone.ts";
import { type TypeObject, typeObjectOf } from "./hashes.ts";
import { COMPLETE, type Convention, type Equivalence, MINIMAL, writeIdentity } from "./identifiers.ts";

/** EMHEADERs with a separate length, for the member ids 0x1001 and 0x1002. */
const MEMBER_HEADERS = { [MINIMAL]: 0x40001001, [COMPLETE]: 0x40001002 };
const FORMS = [MINIMAL, COMPLETE] as const;

const bytesOf = (object: TypeObject, form: Equivalence) => (form === MINIMAL ? object.minimal : object.complete);

/** The type and all that it needs, depth first, each before those that it uses. */
function closureOf(root: DeclaredType, convention: Convention): TypeObject[] | undefined {
  const found = new Map<DeclaredType, TypeObject>();
  const stack = [root];
  for (let type = stack.pop(); type; type = stack.pop()) {
    if (found.has(type)) continue;
    const object = typeObjectOf(type, convention);
    if (convention === "cyclone-0.10" && (object.component || !libraryOf0_10Takes(type))) return undefined;
    found.set(type, object);
    for (const used of object.uses.toReversed()) stack.push(used);
  }
  return [...found.values()];
}

/** Types that differ only in name share a minimal identifier, which is listed once. */
function distinct(objects: readonly TypeObject[], form: Equivalence): TypeObject[] {
  const keyOf = (object: TypeObject) =>
    `${form === MINIMAL ? object.minimalHash : object.completeHash}/${object.component?.index}`;
  return [...new Map(objects.map((object) => [keyOf(object), object])).values()];
}

/** XTypes's TypeInformation. Undefined for a type that Cyclone 0.10 cannot take, in that convention. */
export function typeInformationOf(type: DeclaredType, convention: Convention = "standard"): Uint8Array | undefined {
  const closure = closureOf(type, convention);
  if (!closure) return undefined;
  const out = new ByteWriter();
  const whole = out.open();
  for (const form of FORMS) {
    const writeWithSize = (object: TypeObject) => {
      const header = out.open();
      writeIdentity(out, object, form);
      out.u32(bytesOf(object, form).length);
      out.close(header);
    };
    const dependencies = distinct(closure, form).slice(1);
    out.u32(MEMBER_HEADERS[form]);
    const member = out.open();
    const header = out.open();
    writeWithSize(typeObjectOf(type, convention));
    out.u32(dependencies.length);
    out.sequence(dependencies, writeWithSize);
    out.close(header);
    out.close(member);
  }
  out.close(whole);
  return out.take();
}

/** Cyclone's type map: the minimal objects, the complete ones, and the minimal identifier of each complete one. */
export function typeMappingOf(type: DeclaredType, convention: Convention = "standard"): Uint8Array | undefined {
  const closure = closureOf(type, convention);
  if (!closure) return undefined;
  const out = new ByteWriter();
  for (const form of FORMS) {
    out.sequence(distinct(closure, form), (object) => {
      writeIdentity(out, object, form);
      out.bytes(bytesOf(object, form), 4);
    });
  }
  out.sequence(distinct(closure, COMPLETE), (object) => {
    writeIdentity(out, object, COMPLETE);
    writeIdentity(out, object, MINIMAL);
  });
  return out.take();
}
