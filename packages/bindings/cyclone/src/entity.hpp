// Cyclone's handles, return codes and times, in C++.
#ifndef ZERODDS_CYCLONE_ENTITY_HPP
#define ZERODDS_CYCLONE_ENTITY_HPP

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

#include <dds/dds.h>

#include <zerodds/cyclone/untyped.hpp>

namespace zerodds::cyclone {

// Above it, a domain's ports are out of range.
inline constexpr unsigned last_domain = 232;

inline dds_return_t checked(dds_return_t result, const char* action) {
  if (result < 0) throw Error(std::string("Cyclone DDS cannot ") + action + ": " + dds_strretcode(result));
  return result;
}

// Deletes its entity, and with it the entity's children.
class Entity {
public:
  Entity() = default;
  Entity(dds_entity_t result, const char* action) : handle_(checked(result, action)) {}
  Entity(Entity&& other) noexcept : handle_(std::exchange(other.handle_, 0)) {}
  Entity& operator=(Entity&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Entity() {
    if (handle_) dds_delete(handle_);
  }

  operator dds_entity_t() const { return handle_; }

private:
  dds_entity_t handle_ = 0;
};

using QosPointer = std::unique_ptr<dds_qos_t, void (*)(dds_qos_t*)>;

inline QosPointer new_qos() { return {dds_create_qos(), dds_delete_qos}; }

inline Entity waitset_for(dds_entity_t participant, dds_entity_t observed) {
  Entity waitset(dds_create_waitset(participant), "create a waitset");
  checked(dds_waitset_attach(waitset, observed, 0), "attach to a waitset");
  return waitset;
}

inline dds_duration_t duration_of(int64_t milliseconds) {
  // Half the range, so that adding the time of day cannot overflow.
  const bool endless = milliseconds < 0 || milliseconds > DDS_INFINITY / 2 / DDS_NSECS_IN_MSEC;
  return endless ? DDS_INFINITY : DDS_MSECS(milliseconds);
}

inline dds_time_t deadline_after(long milliseconds) {
  const dds_duration_t duration = duration_of(milliseconds);
  return duration == DDS_INFINITY ? DDS_NEVER : dds_time() + duration;
}

inline void wait_until(dds_entity_t waitset, dds_time_t deadline) {
  checked(dds_waitset_wait_until(waitset, nullptr, 0, deadline), "wait");
}

}  // namespace zerodds::cyclone

#endif
