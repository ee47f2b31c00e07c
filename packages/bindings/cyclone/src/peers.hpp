// What discovery tells about another writer or reader.
#ifndef ZERODDS_CYCLONE_PEERS_HPP
#define ZERODDS_CYCLONE_PEERS_HPP

#include <array>
#include <optional>

#include "entity.hpp"
#include "version.hpp"

namespace zerodds::cyclone {

using TypeHash = std::array<uint8_t, type_support::Announcement::hash_size>;

// A GUID starts with its vendor's id, and so does the second word of a packet.
inline bool is_cyclone(const uint8_t* vendor) { return vendor[0] == 0x01 && vendor[1] == 0x10; }

// Whether `hash` is what that version's idlc gives for the type of `discovery`.
inline bool is_hash_of(const type_support::Discovery& discovery, TypeObjects version, const TypeHash& hash) {
  const uint8_t* bytes = discovery.by_version[version].bytes;
  return bytes && std::equal(hash.begin(), hash.end(), bytes);
}

// None for a peer that announces only its type's name, and for any peer in this process.
inline std::optional<TypeHash> minimal_hash_of(dds_builtintopic_endpoint_t& peer) {
  const dds_typeinfo_t* information = nullptr;
  dds_builtintopic_get_endpoint_type_info(&peer, &information);
  const ddsi_typeid_t* id = information ? ddsi_typeinfo_minimal_typeid(information) : nullptr;
  if (!id || !ddsi_typeid_is_hash(id)) return std::nullopt;
  DDS_XTypes_EquivalenceHash bytes;
  ddsi_typeid_get_equivalence_hash(id, &bytes);
  TypeHash hash;
  std::copy_n(bytes, hash.size(), hash.begin());
  return hash;
}

// Takes all that a reader of DCPSPublication or DCPSSubscription has, and calls `visit(peer, info)` for each.
template <class Visit> void take_peers(dds_entity_t reader, Visit visit) {
  void* sample = nullptr;
  for (dds_sample_info_t info; dds_take(reader, &sample, &info, 1, 1) > 0; dds_return_loan(reader, &sample, 1))
    visit(*static_cast<dds_builtintopic_endpoint_t*>(sample), info);
}

}  // namespace zerodds::cyclone

#endif
