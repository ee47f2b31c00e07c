#include "message.hpp"

#include <string_view>

#include <zerodds/codec/encapsulation.hpp>

namespace zerodds::cyclone {
namespace {

constexpr const char* unknown_hash = "a notice has only the key hash of an instance that this reader has not seen";

classic::XcdrVersion version_of(const codec::Payload& payload) {
  return codec::is_xcdr2(payload.encoding) ? classic::Xcdr2 : classic::Xcdr1;
}

}  // namespace

Message::~Message() {
  if (sample) owner->codec.destroy(sample);
}

MessageRef MessageType::encode(const ddsi_sertype* type, ddsi_serdata_kind kind, const void* sample) {
  MessageRef message;
  if (kind == SDK_DATA) {
    message = acquire(type, kind, codec.size(sample, format));
    codec.write(sample, message->payload.reserve(message->size), message->size, format);
  } else {
    const size_t body = codec.write_key(sample, nullptr, 0, format);
    message = acquire(type, kind, codec::encapsulation_size + codec::aligned(body, 4));
    uint8_t* out = message->payload.reserve(message->size);
    codec.write_key(sample, out + codec::encapsulation_size, body, format);
    const auto encoding = format.version == classic::Xcdr2 ? wire::Encoding::PlainCdr2 : wire::Encoding::PlainCdr1;
    codec::encapsulate(out, body, encoding, format.big_endian, wire::Extensibility(facts.extensibility));
  }
  set_key(*message, sample);
  return message;
}

MessageRef MessageType::decode(const ddsi_sertype* type, ddsi_serdata_kind kind, const uint8_t* payload, size_t size) {
  MessageRef message = acquire(type, kind, size);
  void* sample = sample_of(*message);
  if (kind == SDK_DATA) codec.read(sample, payload, size, format);
  else if (facts.keyed) decode_key(sample, payload, size);
  set_key(*message, sample);
  return message;
}

// Cyclone 0.10 sends a flat key, and later versions keep the headers. Only the size tells which this is.
void MessageType::decode_key(void* sample, const uint8_t* payload, size_t size) const {
  const codec::Payload key = codec::open_payload(payload, size, wire::Extensibility(facts.extensibility));
  classic::Format written(version_of(key), key.big_endian);
  written.fast_dds = format.fast_dds;
  try {
    codec.read_key(sample, key.body, key.size, written, true);
    if (key.size - codec.write_key(sample, nullptr, 0, written) < 4) return;
  } catch (const wire::WireError&) {
    // Not flat, then.
  }
  codec.read_key(sample, key.body, key.size, written, false);
}

void MessageType::remember_key(const Message& message, const uint8_t* payload) {
  const codec::Payload opened = codec::open_payload(payload, message.size, wire::Extensibility(facts.extensibility));
  std::string theirs;
  write_key(theirs, message.sample, {version_of(opened), true});
  known_keys_.remember(theirs, message.key);
}

MessageRef MessageType::decode_key_hash(const ddsi_sertype* type, const KeyHash& hash) {
  const std::optional<std::string> known = known_keys_.find(hash);
  if (!known && !facts.key_fits_hash) throw Error(unknown_hash);
  const std::string bytes = known.value_or(std::string(hash.begin(), hash.end()));
  MessageRef message = acquire(type, SDK_KEY, 0);
  restore_key(sample_of(*message), bytes);
  set_key(*message, message->sample);
  if (bytes.find_first_not_of('\0', message->key.size()) != bytes.npos) throw Error(unknown_hash);
  return message;
}

void MessageType::restore_key(void* sample, const std::string& key) const {
  codec.read_key(sample, reinterpret_cast<const uint8_t*>(key.data()), key.size(), key_format(), true);
}

void* MessageType::sample_of(Message& message) const {
  if (!message.sample) message.sample = codec.create();
  return message.sample;
}

void MessageType::write_key(std::string& key, const void* sample, classic::Format form) const {
  key.resize(codec.write_key(sample, nullptr, 0, form));
  codec.write_key(sample, reinterpret_cast<uint8_t*>(key.data()), key.size(), form);
}

void MessageType::set_key(Message& message, const void* sample) const {
  message.hash = message.type->serdata_basehash;
  if (!facts.keyed) return;
  std::string& key = message.key;
  if (facts.key_fits_hash) {
    uint8_t bytes[sizeof(KeyHash)];
    key.assign(reinterpret_cast<char*>(bytes), codec.write_key(sample, bytes, sizeof bytes, key_format()));
  } else {
    write_key(key, sample, key_format());
  }
  message.hash ^= static_cast<uint32_t>(std::hash<std::string_view>()(key));
}

MessageRef MessageType::acquire(const ddsi_sertype* type, ddsi_serdata_kind kind, size_t size) {
  if (size > INT32_MAX) throw Error("a sample is larger than the 2 GiB that Cyclone DDS can send");
  Message* message = idle_.take();
  if (!message) {
    message = new Message();
    message->owner = shared_from_this();
  }
  ddsi_serdata_init(message, type, kind);
  message->size = size;
  message->largest_size = std::max(message->largest_size, size);
  return MessageRef(message);
}

void MessageType::recycle(Message* message) {
  idle_.give(message, sizeof *message + message->largest_size + (message->sample ? facts.sample_size : 0));
}

void MessageType::note_drop(const char* reason) {
  std::lock_guard lock(drop_mutex_);
  snprintf(last_drop_, sizeof last_drop_, "%s", reason);
  ++dropped_;
}

std::string MessageType::last_drop() {
  std::lock_guard lock(drop_mutex_);
  return last_drop_;
}

}  // namespace zerodds::cyclone
