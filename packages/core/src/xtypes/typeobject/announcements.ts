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
  readonly cyclone0_10: Announcement;
  readonly cyclone11: Announcement;
  /** A program on 0.10 can announce `cyclone11`. */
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
  return {
    cyclone0_10: announcement(root, "cyclone-0.10", suitsBoth),
    cyclone11: announcement(root, "standard", suits11),
    isPortable: suitsBoth && !types.some(hasByteInteger),
  };
}
