#ifndef ZERODDS_CYCLONE_ENDPOINT_HPP
#define ZERODDS_CYCLONE_ENDPOINT_HPP

#include "participant.hpp"
#include "sertype.hpp"

namespace zerodds::cyclone {

struct Endpoint::State {
  bool writes{};
  std::shared_ptr<MessageType> messages{};
  const Sertype* sertype{};
  std::atomic<bool> is_ending{false};

  // Each is deleted before those above it.
  std::shared_ptr<Membership> membership{};
  Entity topic{}, entity{}, match_waitset{};

  std::mutex mismatch_mutex{};
  std::string difference{};  // from the last peer that had one, which may have left
  std::string reported{};
  std::map<dds_instance_handle_t, dds_time_t> unmatched_since{};
};

}  // namespace zerodds::cyclone

#endif
