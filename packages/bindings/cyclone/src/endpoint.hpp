#ifndef ZERODDS_CYCLONE_ENDPOINT_HPP
#define ZERODDS_CYCLONE_ENDPOINT_HPP

#include "message.hpp"
#include "participant.hpp"

namespace zerodds::cyclone {

struct Endpoint::State {
  bool writes;
  bool has_type_information;
  std::string topic_name;
  std::shared_ptr<MessageType> messages;
  const ddsi_sertype* sertype;

  // Each is deleted before those above it.
  std::shared_ptr<Membership> membership;
  Entity topic, entity, match_waitset;

  std::mutex mismatch_mutex;
  std::string difference;  // from the last peer that had one, which may have left
  std::string reported;
};

}  // namespace zerodds::cyclone

#endif
