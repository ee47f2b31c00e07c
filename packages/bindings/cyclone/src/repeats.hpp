// While one reader is full, Cyclone offers the sample again every 10 ms, also to the readers that have it already.
#ifndef ZERODDS_CYCLONE_REPEATS_HPP
#define ZERODDS_CYCLONE_REPEATS_HPP

#include <thread>

#include "message.hpp"

namespace zerodds::cyclone {

// For a type that has one reader.
class Repeats {
public:
  // Whether the reader has, or has had, the sample that this thread offers it. `message` was made from `fragments`.
  bool is_repeat(const Fragment* fragments, Message& message) {
    const SampleId id = id_of(fragments);
    std::lock_guard lock(mutex_);
    Offer& last = last_offers_[std::this_thread::get_id()];
    if (last.fragments == fragments && last.id == id && was_accepted(*last.message)) return true;
    ddsi_serdata_ref(&message);
    last = {fragments, id, MessageRef(&message)};
    return false;
  }

private:
  // The writer's GUID and the sequence number, from where RTPS has them in a packet and in a submessage with data.
  static constexpr size_t prefix_offset = 8, writer_and_number_offset = 12, part_size = 12;
  using SampleId = std::array<uint8_t, 2 * part_size>;

  struct Offer {
    const Fragment* fragments{};
    SampleId id{};
    MessageRef message{};
  };

  static SampleId id_of(const Fragment* first) {
    SampleId id;
    const uint8_t* packet = packet_of(first);
    std::copy_n(packet + prefix_offset, part_size, id.begin());
    std::copy_n(packet + submessage_offset(first) + writer_and_number_offset, part_size, id.begin() + part_size);
    return id;
  }

  // A reader holds a message until it is taken.
  static bool was_accepted(const Message& message) {
    const bool is_held = ddsrt_atomic_ld32(&message.refc) > 1;
    ddsrt_atomic_fence_acq();
    return is_held || message.was_taken.load(std::memory_order_relaxed);
  }

  std::mutex mutex_{};
  std::map<std::thread::id, Offer> last_offers_{};  // Cyclone delivers on a few threads
};

}  // namespace zerodds::cyclone

#endif
