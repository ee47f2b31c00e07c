/** What a program on each version of Cyclone DDS tells its peers about a topic's type. */
import type { DeclaredType, Struct, Union } from "../../model/model.ts";
import { isRosType } from "../topic.ts";
import { comparingHarms0_10, hasByteInteger, libraryOf0_10Takes, libraryOf11Takes } from "./cyclone.ts";
import { typeInformationOf, typeMappingOf } from "./discovery.ts";
import { typeObjectOf } from "./hashes.ts";
import type { Convention } from "./identifiers.ts";

export interface Announcement {
  /** As that version's idlc has it. It tells which version a peer runs, also where nothing is announced. */
  readonly minimalHash: Uint8Array;
  /** Both are empty where the type is to be matched by its name. */
  readonly information: Uint8Array;
  readonly mapping: Uint8Array;
}

export interface Announcements {
  /** Of 0.10, of the 11.0 releases, and of later versions. */
  readonly byVersion: readonly Announcement[];
  /** Cyclone 0.10 can read those of 11, as its own announcement or as a peer's. */
  readonly isPortable: boolean;
}

const NOTHING = new Uint8Array();

function announcement(type: DeclaredType, convention: Convention, isAnnounced: boolean): Announcement {
  return {
    minimalHash: typeObjectOf(type, convention).minimalHash,
    information: (isAnnounced && typeInformationOf(type, convention)) || NOTHING,
    mapping: (isAnnounced && typeMappingOf(type, convention)) || NOTHING,
  };
}

/** Undefined for a ROS 2 type, which nodes match by name. */
export function announcementsOf(root: Struct | Union): Announcements | undefined {
  if (isRosType(root)) return undefined;
  const reached = new Set<DeclaredType>([root]);
  for (const type of reached) for (const used of typeObjectOf(type).uses) reached.add(used);
  const types = [...reached];
  // Recursive type information aborts every Cyclone 0.10.2 in the domain, whoever sends it.
  const suits11 = types.every((type) => !typeObjectOf(type).component && libraryOf11Takes(type));
  const suitsBoth = suits11 && types.every((type) => libraryOf0_10Takes(type) && !comparingHarms0_10(type));
  const latest = announcement(root, "standard", suits11);
  const released = types.some(({ kind }) => kind === "union") ? announcement(root, "cyclone-11.0", suits11) : latest;
  return {
    byVersion: [announcement(root, "cyclone-0.10", suitsBoth), released, latest],
    isPortable: suitsBoth && !types.some(hasByteInteger),
  };
}
