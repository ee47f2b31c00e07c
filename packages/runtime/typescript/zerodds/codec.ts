/** The value that a generated module exports for each struct and union. */
import type { JsonForm, JsonObject } from "./json.ts";
import type { DecodeOptions, EncodeOptions } from "./options.ts";
import { type Bytes, decodePayload, type Extensibility, encapsulationOf, encodePayload } from "./payload.ts";
import type { Read } from "./reader.ts";
import { Trail } from "./trail.ts";
import type { Write } from "./writer.ts";

type TakenWhole = string | number | bigint | boolean | undefined | ArrayBufferView | unknown[] | Map<unknown, unknown>;

/** To TypeScript every object has `constructor`, `toString` and the like, so `{}` must pass with them as they are. */
// biome-ignore lint/complexity/noBannedTypes: it is the members of Object that are meant
type Inherited<Name> = Name extends keyof Object ? Object[Name] : never;

/** Some of the members of a `T`. Of a member that is a struct or a union, again some will do. */
export type Init<T> = T extends TakenWhole ? T : { [Name in keyof T]?: Init<T[Name]> | Inherited<Name> | undefined };

/** Every failure throws a `WireError`. */
export interface Codec<T> {
  /** The name that DDS peers match: `a::b::C`, or `pkg::msg::dds_::Name_` for a ROS 2 type. */
  readonly typeName: string;
  /** A value with the given members, and the rest at their defaults. */
  create(init?: Init<T>): T;
  /** A payload, with its 4-byte header, in memory of its own. */
  encode(value: T, options?: EncodeOptions): Bytes;
  /** The header of the payload says which XCDR version and byte order it has. */
  decode(payload: ArrayBufferView | ArrayBufferLike, options?: DecodeOptions): T;
  /** Plain values as OMG DDS-JSON has them, ready for `JSON.stringify`. */
  toJson(value: T): JsonObject;
  /** Takes what `JSON.parse` gives. Members that are left out get their defaults; unknown ones are refused. */
  fromJson(json: unknown): T;
  /** For generated code. */
  readonly read: Read<T>;
  /** For generated code. */
  readonly write: Write<T>;
  /** For generated code. */
  readonly json: JsonForm<T>;
}

export interface RosNames {
  /** `pkg/msg/Name`, as in a bag or an MCAP schema. */
  readonly rosTypeName: string;
  /** `RIHS01_…` */
  readonly rosTypeHash: string;
}

/** What is generated for every struct and union. */
export interface Definition<T> {
  readonly typeName: string;
  readonly extensibility: Extensibility;
  /** The default is 2. */
  readonly defaultXcdr?: 1;
  readonly ros?: boolean;
  readonly recursive?: boolean;
  readonly read: Read<T>;
  readonly write: Write<T>;
}

export function codecOf<T>(definition: Definition<T>, create: Codec<T>["create"], json: JsonForm<T>): Codec<T> {
  const { typeName, extensibility, defaultXcdr = 2, ros = false, read, write } = definition;
  const encapsulation = encapsulationOf(extensibility, defaultXcdr, ros);
  return {
    typeName,
    create,
    encode: (value, options) => encodePayload(encapsulation, write, value, options),
    decode: (payload, options) => decodePayload(encapsulation, read, payload, options),
    toJson: (value) => json.to(value, new Trail()) as JsonObject,
    fromJson: (given) => json.from(given, new Trail()),
    read,
    write,
    json,
  };
}

/** A ROS 2 type also has its names, and its constants. */
export const withRos = <T, More extends RosNames>(codec: Codec<T>, more: More): Codec<T> & More => ({
  ...codec,
  ...more,
});
