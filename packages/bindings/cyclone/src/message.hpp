// Samples as Cyclone holds them, and the endpoint's type, which makes and recycles them.
#ifndef ZERODDS_CYCLONE_MESSAGE_HPP
#define ZERODDS_CYCLONE_MESSAGE_HPP

#include <atomic>
#include <mutex>

#include "entity.hpp"
#include "known_keys.hpp"
#include "pool.hpp"

#include <dds/ddsi/ddsi_serdata.h>

namespace zerodds::cyclone {

class MessageType;

// Space that only grows, and is not cleared.
class Buffer {
public:
  uint8_t* reserve(size_t size) {
    if (size > capacity_) {
      bytes_.reset(new uint8_t[size]);
      capacity_ = size;
    }
    return bytes_.get();
  }
  uint8_t* data() const { return bytes_.get(); }

private:
  std::unique_ptr<uint8_t[]> bytes_;
  size_t capacity_ = 0;
};

// A writer's message holds a payload. A reader's holds the decoded sample, which `take` swaps with the caller's.
// So a sample is decoded once, and an undecodable one never displaces another in the reader's history.
struct Message : ddsi_serdata, Pooled {
  ~Message();

  std::shared_ptr<MessageType> owner;  // none for the bare key that stands for an instance
  std::string key;                     // in key_format()
  Buffer payload;
  size_t size = 0, largest_size = 0;
  void* sample = nullptr;
};

struct Unreference {
  void operator()(ddsi_serdata* message) const { ddsi_serdata_unref(message); }
};
using MessageRef = std::unique_ptr<Message, Unreference>;

// The form from which XTypes makes the key hash.
inline classic::Format key_format() { return {classic::Xcdr2, true}; }

// Messages may outlive their endpoint, so they share this.
class MessageType : public std::enable_shared_from_this<MessageType> {
public:
  MessageType(const type_support::Codec& its_codec, classic::Format its_format)
      : codec(its_codec), facts(its_codec.facts()), format(its_format) {}

  const type_support::Codec& codec;
  const type_support::Codec::Facts facts;
  const classic::Format format;

  MessageRef encode(const ddsi_sertype* type, ddsi_serdata_kind kind, const void* sample);
  MessageRef decode(const ddsi_sertype* type, ddsi_serdata_kind kind, const uint8_t* payload, size_t size);
  // Lets `decode_key_hash` find the key of this decoded message.
  void remember_key(const Message& message, const uint8_t* payload);
  MessageRef decode_key_hash(const ddsi_sertype* type, const KeyHash& hash);
  // Sets the key members of `sample`, and resets the others.
  void restore_key(void* sample, const std::string& key) const;

  void recycle(Message* message);
  // Frees the idle messages, each of which keeps this alive.
  void close() { idle_.close(); }

  void note_drop(const char* reason);
  uint64_t dropped() const { return dropped_; }
  std::string last_drop();

private:
  MessageRef acquire(const ddsi_sertype* type, ddsi_serdata_kind kind, size_t size);
  void* sample_of(Message& message) const;
  void decode_key(void* sample, const uint8_t* payload, size_t size) const;
  void write_key(std::string& key, const void* sample, classic::Format form) const;
  void set_key(Message& message, const void* sample) const;

  KnownKeys known_keys_;
  Pool<Message> idle_;
  std::mutex drop_mutex_;
  std::atomic<uint64_t> dropped_{0};
  char last_drop_[160] = "";
};

// A topic whose samples are messages of `type`. Gives Cyclone's view of the type in `sertype`.
Entity create_topic(dds_entity_t participant, const std::string& name, std::shared_ptr<MessageType> type,
                    const type_support::Discovery& discovery, const ddsi_sertype*& sertype);

}  // namespace zerodds::cyclone

#endif
