#include "audience.hpp"

namespace zerodds::cyclone {
namespace {

bool is_own_reader(const dds_qos_t* qos) {
  char* name = nullptr;
  const bool is_own = dds_qget_entity_name(qos, &name) && strcmp(name, own_reader_name) == 0;
  dds_free(name);
  return is_own;
}

bool takes_xcdr1(const dds_qos_t* qos) {
  uint32_t count = 0;
  dds_data_representation_id_t* ids = nullptr;
  dds_qget_data_representation(qos, &count, &ids);
  const bool takes = std::count(ids, ids + count, DDS_DATA_REPRESENTATION_XCDR1) > 0;
  dds_free(ids);
  return takes;
}

// Cyclone 0.10 flags each key member as must-understand, and 11 does not.
std::optional<Version> version_by_keys(const DDS_XTypes_MinimalStructMemberSeq& members) {
  std::optional<Version> version;
  for (uint32_t i = 0; i < members._length; ++i) {
    const auto flags = members._buffer[i].common.member_flags;
    if (!(flags & DDS_XTypes_IS_KEY)) continue;
    if (!(flags & DDS_XTypes_IS_MUST_UNDERSTAND)) return Version::Cyclone11;
    version = Version::Cyclone0_10;
  }
  return version;
}

// Which version's idlc described the type, if Cyclone has fetched its TypeObject, as it does to match a reader.
std::optional<Version> describer_of(dds_entity_t entity, const DDS_XTypes_TypeIdentifier& id) {
  dds_typeobj_t* found = nullptr;
  if (dds_get_typeobj(entity, reinterpret_cast<const dds_typeid_t*>(&id), 0, &found) != DDS_RETCODE_OK) return {};
  const auto& object = reinterpret_cast<const DDS_XTypes_TypeObject*>(found)->_u.minimal;
  std::optional<Version> version;
  if (object._d == DDS_XTypes_TK_STRUCTURE) {
    version = version_by_keys(object._u.struct_type.member_seq);
    if (!version) version = describer_of(entity, object._u.struct_type.header.base_type);
  }
  dds_free_typeobj(found);
  return version;
}

DDS_XTypes_TypeIdentifier identifier_of(const TypeHash& minimal_hash) {
  DDS_XTypes_TypeIdentifier id{};
  id._d = DDS_XTypes_EK_MINIMAL;
  std::copy(minimal_hash.begin(), minimal_hash.end(), id._u.equivalence_hash);
  return id;
}

std::optional<Version> version_by_hash(const type_support::Discovery& discovery, const TypeHash& hash) {
  const bool is_older = is_hash_of(discovery, OfCyclone0_10, hash);
  const bool is_newer = is_hash_of(discovery, OfCyclone11_0, hash) || is_hash_of(discovery, OfCyclone11, hash);
  if (is_older == is_newer) return std::nullopt;
  return is_older ? Version::Cyclone0_10 : Version::Cyclone11;
}

// A listener may run while its participant is being deleted, so it finds its audience here, and shares it.
class Audiences {
public:
  std::shared_ptr<Audience> add(dds_entity_t participant) {
    std::lock_guard lock(mutex_);
    for (auto each = by_participant_.begin(); each != by_participant_.end();)
      each = dds_get_parent(each->first) < 0 ? by_participant_.erase(each) : std::next(each);
    return by_participant_.try_emplace(participant, std::make_shared<Audience>()).first->second;
  }

  std::shared_ptr<Audience> find(dds_entity_t participant) {
    std::lock_guard lock(mutex_);
    const auto found = by_participant_.find(participant);
    return found == by_participant_.end() ? nullptr : found->second;
  }

private:
  std::mutex mutex_{};
  std::map<dds_entity_t, std::shared_ptr<Audience>> by_participant_{};
};

Audiences& audiences() {
  // Never destroyed, since Cyclone's threads may call a listener while the program exits.
  static auto* const all = new Audiences;
  return *all;
}

}  // namespace

std::shared_ptr<Audience> Audience::of(dds_entity_t participant) {
  const std::shared_ptr<Audience> audience = audiences().add(participant);
  std::call_once(audience->started_, [&] { audience->watch(participant); });
  return audience;
}

// Cyclone calls the listener before it matches a new reader, so no reader gets a notice before it is known here.
void Audience::watch(dds_entity_t participant) {
  const std::unique_ptr<dds_listener_t, void (*)(dds_listener_t*)> listener(
      dds_create_listener(reinterpret_cast<void*>(intptr_t{participant})), dds_delete_listener);
  const auto on_news = [](dds_entity_t, void* watched) {
    const auto audience = audiences().find(static_cast<dds_entity_t>(reinterpret_cast<intptr_t>(watched)));
    if (audience) audience->catch_up();
  };
  // Whatever is not set here would be inherited from the program's listener on the participant.
  dds_lset_data_available(listener.get(), on_news);
  dds_lset_data_on_readers(listener.get(), on_news);
  dds_lset_subscription_matched(listener.get(), [](dds_entity_t, dds_subscription_matched_status_t, void*) {});
  dds_lset_liveliness_changed(listener.get(), [](dds_entity_t, dds_liveliness_changed_status_t, void*) {});
  dds_get_guid(participant, &participant_guid_);
  subscriptions_ = dds_create_reader(participant, DDS_BUILTIN_TOPIC_DCPSSUBSCRIPTION, nullptr, listener.get());
  catch_up();
}

void Audience::catch_up() {
  std::lock_guard lock(taking_mutex_);
  take_peers(subscriptions_, [&](auto& reader, const auto& info) { note(reader, info); });
}

void Audience::note(dds_builtintopic_endpoint_t& reader, const dds_sample_info_t& info) {
  std::lock_guard lock(mutex_);
  if (const auto known = topics_.extract(info.instance_handle)) {
    auto& on_topic = readers_[known.mapped()];
    on_topic.erase(info.instance_handle);
    if (on_topic.empty()) readers_.erase(known.mapped());
  }
  if (!info.valid_data || info.instance_state != DDS_IST_ALIVE || is_own_reader(reader.qos)) return;
  const bool is_local = memcmp(&reader.participant_key, &participant_guid_, sizeof participant_guid_) == 0;
  topics_[info.instance_handle] = reader.topic_name;
  readers_[reader.topic_name][info.instance_handle] = {is_local || is_cyclone(reader.key.v), is_local,
                                                       takes_xcdr1(reader.qos), minimal_hash_of(reader)};
}

std::vector<TypeHash> Audience::unstudied_types_on(const TopicFacts& topic) {
  std::lock_guard lock(mutex_);
  std::vector<TypeHash> types;
  const auto on_topic = readers_.find(topic.name);
  if (on_topic == readers_.end()) return types;
  for (const auto& [handle, reader] : on_topic->second) {
    const bool may_tell = reader.is_cyclone && reader.type && !version_by_hash(topic.discovery, *reader.type);
    if (may_tell && describers_.count(*reader.type) == 0) types.push_back(*reader.type);
  }
  return types;
}

ReaderKinds Audience::kinds_on(const TopicFacts& topic) {
  for (const TypeHash& type : unstudied_types_on(topic)) {
    const std::optional<Version> version = describer_of(subscriptions_, identifier_of(type));
    std::lock_guard lock(mutex_);
    if (version) describers_[type] = *version;
  }
  return known_kinds_on(topic);
}

ReaderKinds Audience::known_kinds_on(const TopicFacts& topic) {
  std::lock_guard lock(mutex_);
  ReaderKinds kinds;
  const auto on_topic = readers_.find(topic.name);
  if (on_topic == readers_.end()) return kinds;
  for (const auto& [handle, reader] : on_topic->second) {
    const std::optional<Version> version = version_of(reader, topic);
    kinds.other_vendor |= !reader.is_cyclone;
    kinds.cyclone_0_10 |= reader.is_cyclone && version != Version::Cyclone11;
    kinds.cyclone_11 |= reader.is_cyclone && version != Version::Cyclone0_10;
  }
  return kinds;
}

// Cyclone's API does not give a peer's version, but how the peer describes a keyed type does.
std::optional<Version> Audience::version_of(const KnownReader& reader, const TopicFacts& topic) const {
  if (reader.is_local) return this_version;
  if (reader.type) {
    if (const std::optional<Version> version = version_by_hash(topic.discovery, *reader.type)) return version;
    if (const auto studied = describers_.find(*reader.type); studied != describers_.end()) return studied->second;
  }
  if (topic.is_final) return std::nullopt;
  // For any other type, an idlc program on 0.10 takes only XCDR2. One on 11 takes both, unless it is told not to.
  if (reader.takes_xcdr1) return Version::Cyclone11;
  return topic.expects_only_0_10 ? std::optional(Version::Cyclone0_10) : std::nullopt;
}

}  // namespace zerodds::cyclone
