/** The words of IDL 4.2, by how far they are reserved. Any of them may be the name in a declaration. */

const words = (text: string) => text.split(" ");

/** Keywords that a type's name cannot start with. */
export const HARD_KEYWORDS = words(
  "any attribute boolean case char const default double enum exception fixed float in inout interface long module " +
    "octet oneway out readonly short string struct switch typedef union unsigned void wchar wstring",
);

/** Keywords only where the grammar expects them, and identifiers elsewhere. */
export const SOFT_KEYWORDS = words(
  "abstract annotation bitfield bitmask bitset component connector context custom eventtype getraises home import " +
    "local map native porttype private public raises sequence setraises supports truncatable typeid typeprefix valuetype",
);

/** Keywords that the grammar takes for identifiers: the checker gives them their meaning, if they have one here. */
const OTHER_KEYWORDS = words(
  "alias consumes emits factory FALSE finder int8 int16 int32 int64 manages mirrorport multiple Object port " +
    "primarykey provides publishes TRUE typename uint8 uint16 uint32 uint64 " +
    "uses ValueBase",
);

/** The keyword that a name collides with in IDL 4.2, which ignores letter case. */
export function collidingKeyword(name: string): string | undefined {
  return BY_LOWER_CASE.get(name.toLowerCase());
}

const BY_LOWER_CASE = new Map(
  [...HARD_KEYWORDS, ...SOFT_KEYWORDS, ...OTHER_KEYWORDS]
    .filter((word) => word !== "annotation")
    .map((word) => [word.toLowerCase(), word]),
);
