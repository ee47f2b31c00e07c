/** Every finding of `compat`, by its code. `change` completes a sentence that starts with the path of what changed. */

export interface Wording {
  readonly change: string;
  /** A safe way to make the change. */
  readonly advice: string;
  readonly note?: string;
}

const NEW_TYPE = "make the change in a new type, on a new topic";
const KEEP = "keep it, even if it is no longer used";
const READERS_FIRST = "update every reader before a writer uses it";
const KEEP_KEY = `leave the key as it was, or ${NEW_TYPE}`;

/** It goes with each advice to add a member at the end, and with each such change. */
const FAST_DDS_NOTE =
  "a reader that fastddsgen made for Fast DDS 2.9 refuses a sample that lacks its last members; " +
  "give such readers a new member only after every writer has it";

export const trailingNote = (path: string, others: number) =>
  `only one version ends with ${path}${others > 0 ? ` (and ${others} more like it)` : ""}; ${FAST_DDS_NOTE}`;

const wording = (change: string, advice: string): Wording => ({ change, advice });
const appending = (change: string, advice: string): Wording => ({ change, advice, note: FAST_DDS_NOTE });
const describeBound = (bound: number) => (bound === 0 ? "none" : bound);

export const FINDINGS = {
  // Declarations
  "type-removed": () => wording("was removed", "keep it until no peer uses it"),
  "type-changed": (old: string, now: string, inBitset = false) =>
    inBitset
      ? wording(`changed from ${old} to ${now}`, NEW_TYPE)
      : appending(`changed its type from ${old} to ${now}`, "keep its type, and add a new member at the end"),
  "extensibility-changed": (old: string, now: string) =>
    wording(`changed from ${old} to ${now}`, `keep it @${old}, or ${NEW_TYPE}`),
  "constant-changed": (old: string, now: string) =>
    wording(`changed its value from ${old} to ${now}`, "keep its value, and add a new constant"),
  "ros-type-changed": (change: string) =>
    wording(`${change}, which changes the ROS 2 type hash`, `rebuild every node at once, or ${NEW_TYPE}`),
  "ros-layout-changed": (isRos: boolean, wireName: string) =>
    wording(
      `${isRos ? "became" : "is no longer"} a ROS 2 type, and is now ${wireName} on the wire`,
      isRos ? "generate it with --no-ros2" : "keep it in ROS 2's layout, without an extensibility annotation",
    ),

  // Types in others
  "final-type-changed": (held: string) =>
    wording(
      `holds the final ${held}, where XTypes allows no change, not even of a bound or a typedef`,
      `leave it as it was, or ${NEW_TYPE}`,
    ),
  "xcdr2-only": (held: string) =>
    wording(
      `holds the changed ${held}, whose length only XCDR2 sends`,
      "use XCDR2 on every peer (ROS 2 uses XCDR1), or add to the end of the outermost type instead",
    ),
  "memory-limit": (memory: number, sent: number) =>
    wording(
      `takes about ${memory} bytes of memory for as few as ${sent} that the other version sends`,
      "make the large member @optional or a sequence, or raise those readers' memory allowance (ZD_MEMORY_ALLOWANCE)",
    ),

  // Members
  "member-added": (final: boolean) =>
    final
      ? wording("was added to a final struct", `${NEW_TYPE}, and let that be @appendable`)
      : appending("was added before the end", "add it at the end"),
  "member-removed": (final: boolean) =>
    wording(`was removed ${final ? "from a final struct" : "before the end"}`, KEEP),
  "member-renamed": (old: string) => renamed(old),
  "member-moved": (other: string) => wording(`now comes before ${other}`, "keep the old order"),
  "member-id-changed": (old: number, now: number) =>
    wording(`changed its id from ${old} to ${now}`, `pin it with @id(${old}), and add new members at the end`),
  "member-in-padding": (added: boolean) =>
    wording(
      `was ${added ? "added" : "removed"}, and fits in the padding that Fast DDS 2.9 and ROS 2 append to an XCDR1 ` +
        "sample without saying so",
      added ? "add a member of at least 4 bytes before it, or use XCDR2 on every peer" : KEEP,
    ),
  "nothing-in-common": (part: "member" | "label") => wording(`has no ${part} in common with its old version`, NEW_TYPE),
  "optional-changed": (optional: boolean) =>
    appending(
      optional ? "became @optional" : "is no longer @optional",
      "leave it as it was, and add a new member at the end",
    ),
  "must-understand": (added: boolean) =>
    wording(
      `was ${added ? "added" : "removed"}, and is @must_understand`,
      added ? "add it without @must_understand" : KEEP,
    ),
  "key-changed": (change: string) => wording(change, KEEP_KEY),

  // Sizes
  "bound-changed": (old: number, now: number, inKey: boolean) => {
    const change = `changed its bound from ${describeBound(old)} to ${describeBound(now)}`;
    if (inKey) return wording(`is a key, and ${change}`, KEEP_KEY);
    return (old || Infinity) < (now || Infinity)
      ? wording(change, `update every reader before a writer goes past ${old}`)
      : wording(change, `keep the old bound until no writer goes past ${now}`);
  },
  "array-size-changed": (old: readonly number[], now: readonly number[]) =>
    appending(
      `changed its size from [${old.join("][")}] to [${now.join("][")}]`,
      "keep its size, and add a sequence at the end",
    ),
  "bit-bound-changed": (old: number, now: number) =>
    wording(`changed its size from ${old} to ${now} bits`, `keep the size, or ${NEW_TYPE}`),

  // Enumerators, flags and labels
  "literal-added": (owner: string, breaking: boolean) =>
    wording(`was added to ${owner}`, breaking ? NEW_TYPE : READERS_FIRST),
  "literal-removed": (owner: string) => wording(`was removed from ${owner}`, KEEP),
  "literal-changed": (what: "name" | "value" | "position", old: string | number, now: string | number) =>
    what === "name"
      ? renamed(old)
      : wording(
          `changed its ${what} from ${old} to ${now}`,
          `pin it with @${what}(${old}), and add new ones at the end`,
        ),
  "label-added": (label: string, final: boolean) =>
    final ? wording(`gained ${label} in a final union`, NEW_TYPE) : wording(`gained ${label}`, READERS_FIRST),
  "label-removed": (label: string, final: boolean) =>
    wording(`lost ${label}${final ? " in a final union" : ""}`, "keep the label"),
  "label-moved": (label: string, old: string) =>
    wording(`took ${label} from ${old}`, "leave each label with its member, and give a new member a new label"),
} as const satisfies Record<string, (...args: never[]) => Wording>;

function renamed(old: string | number): Wording {
  return wording(
    `takes the place of ${old}, and names are part of the type`,
    `keep ${old}, and add anything new at the end`,
  );
}

export type FindingCode = keyof typeof FINDINGS;
