// Who reads a participant's topics. One dispose goes to all of a topic's readers, and they expect different bytes.
#ifndef ZERODDS_CYCLONE_AUDIENCE_HPP
#define ZERODDS_CYCLONE_AUDIENCE_HPP

#include <atomic>
#include <map>
#include <mutex>

#include "peers.hpp"

namespace zerodds::cyclone {

// The entity name of our own Reader, which understands every form of a key.
inline constexpr const char* own_reader_name = "zerodds::cyclone::Reader";

// What of a writer's topic helps to tell its readers' versions.
struct TopicFacts {
  const std::string& name;
  const type_support::Discovery& discovery;
  bool is_final;
  bool expects_only_0_10;  // the program runs on that version, and has not been set to announce types as 11 does
};

// A Cyclone reader whose version cannot be told counts as one of each.
struct ReaderKinds {
  bool cyclone_0_10 = false, cyclone_11 = false, other_vendor = false;

  bool has(Version version) const { return version == Version::Cyclone11 ? cyclone_11 : cyclone_0_10; }
};

class Audience {
public:
  // One for each participant, which watches discovery until the participant ends.
  static std::shared_ptr<Audience> of(dds_entity_t participant);

  // Looks up the readers' types where only those tell their version, and so calls Cyclone.
  ReaderKinds kinds_on(const TopicFacts& topic);
  // Calls nothing of Cyclone's, so that it can be used under Cyclone's locks.
  ReaderKinds known_kinds_on(const TopicFacts& topic);

private:
  struct KnownReader {
    bool is_cyclone{}, is_local{}, takes_xcdr1{};
    std::optional<TypeHash> type{};
  };

  void watch(dds_entity_t participant);
  void catch_up();
  void note(dds_builtintopic_endpoint_t& reader, const dds_sample_info_t& info);
  std::vector<TypeHash> unstudied_types_on(const TopicFacts& topic);
  std::optional<Version> version_of(const KnownReader& reader, const TopicFacts& topic) const;

  std::once_flag started_{};
  dds_guid_t participant_guid_{};
  std::atomic<dds_entity_t> subscriptions_{0};
  std::mutex taking_mutex_{};  // keeps the news in order

  std::mutex mutex_{};
  std::map<dds_instance_handle_t, std::string> topics_{};
  std::map<std::string, std::map<dds_instance_handle_t, KnownReader>> readers_{};
  std::map<TypeHash, Version> describers_{};
};

}  // namespace zerodds::cyclone

#endif
