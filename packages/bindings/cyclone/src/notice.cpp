// Disposes and unregisters, which must reach the right instance in every reader. What readers make of a key:
//
//   Cyclone 0.10  takes it as flat, in the order of the ids. It refuses XCDR1 unless the type is final.
//   Cyclone 11    takes it with its headers, in the order of declaration. It compares XCDR2 keys byte by byte, where
//                 encoders have choices, but encodes an XCDR1 key anew.
//   Fast DDS      does not decode it. Up to 16 bytes become the instance's handle, and more stand for the instance that
//                 came last, unless the packet has a key hash.
//
// All of them find the key in a whole sample. That is the last resort, since an idlc program also takes it for data.
#include "message.hpp"

#include <zerodds/codec/encapsulation.hpp>
#include <zerodds/key_payload.hpp>

namespace zerodds::cyclone {
namespace {

constexpr const char* unknown_hash = "a notice has only a key hash, which is not that of one instance known here";
constexpr size_t longer_than_a_handle = sizeof(KeyHash) + 4;

// An encapsulation id of 0xFFFF, for which every reader drops the payload.
constexpr char refused_byte = '\xFF';

// A message cannot change its size. What is empty or does not fit becomes a payload that no reader takes.
std::string fitted(std::string payload, size_t size) {
  if (payload.empty() || payload.size() > size) return std::string(size, refused_byte);
  payload.resize(size);
  return payload;
}

}  // namespace

TopicFacts MessageType::topic_facts() const {
  return {topic, discovery, is_final(), this_version == Version::Cyclone0_10 && announced_version() == OfCyclone0_10};
}

std::string MessageType::key_payload(const void* sample, classic::XcdrVersion version, Codec::KeyForm form) const {
  const classic::Format format = format_of(version);
  const std::string key = key_of(sample, format, form);
  std::string payload(codec::payload_size(key.size()), '\0');
  key.copy(&payload[codec::encapsulation_size], key.size());
  const auto encoding = version == classic::Xcdr2 ? wire::Encoding::PlainCdr2 : wire::Encoding::PlainCdr1;
  codec::encapsulate(reinterpret_cast<uint8_t*>(payload.data()), key.size(), encoding, format.big_endian,
                     wire::Extensibility(facts.extensibility));
  const auto mark = form == Codec::WithHeaders ? type_support::KeyWithHeadersMark : type_support::FlatKeyMark;
  payload[type_support::key_mark_offset] = static_cast<char>(mark);
  return payload;
}

MessageRef MessageType::notice_of(const ddsi_sertype* type, std::string payload, const void* sample, bool is_padded) {
  if (is_padded) payload.resize(std::max(payload.size(), longer_than_a_handle));
  MessageRef message = acquire(type, SDK_KEY, payload.size());
  memcpy(message->payload.data(), payload.data(), payload.size());
  set_key(*message, sample);
  return message;
}

MessageRef MessageType::notice_as_sample(const ddsi_sertype* type, classic::XcdrVersion version, const void* sample) {
  const MessageRef bare = acquire(type, SDK_KEY, 0);
  set_key(*bare, sample);
  restore_key(sample_of(*bare), bare->key);
  MessageRef message = encode(type, version, bare->sample);
  message->payload.data()[type_support::key_mark_offset] = type_support::WholeSampleMark;
  return message;
}

MessageRef MessageType::encode_notice(const ddsi_sertype* type, classic::XcdrVersion version, const void* sample) {
  if (!facts.keyed) return notice_of(type, key_payload(sample, version, Codec::FlatById), sample, false);
  const ReaderKinds readers = audience->kinds_on(topic_facts());
  const bool is_for_other_vendor = readers.other_vendor || awaits_fast_dds;
  if (is_for_other_vendor && !sends_key_hashes_) return notice_as_sample(type, version, sample);

  // Fast DDS 2.9 prefers a short payload to the hash. It takes only XCDR1, and may come late.
  const bool is_padded = sends_key_hashes_ && (is_for_other_vendor || version == classic::Xcdr1);
  const std::string for_11 = key_payload(sample, classic::Xcdr1, Codec::WithHeaders);
  const classic::Format xcdr1 = format_of(classic::Xcdr1);
  if (is_final() && key_of(sample, xcdr1, Codec::WithHeaders) == key_of(sample, xcdr1, Codec::FlatById))
    return notice_of(type, for_11, sample, is_padded);
  if (readers.cyclone_0_10 && readers.cyclone_11) return notice_as_sample(type, version, sample);

  const Version usual = announced_version() == OfCyclone0_10 ? Version::Cyclone0_10 : Version::Cyclone11;
  const Version addressee = readers.has(other_than(usual)) ? other_than(usual) : usual;
  const std::string for_0_10 = key_payload(sample, classic::Xcdr2, Codec::FlatById);
  const bool is_for_11 = addressee == Version::Cyclone11;
  MessageRef message = notice_of(type, is_for_11 ? for_11 : for_0_10, sample, is_padded);
  message->addressee = addressee;
  message->for_other_version = fitted(is_for_11 ? for_0_10 : for_11, message->size);
  // Cyclone 0.10 refuses the form of 11, but would misread it for a final type.
  message->for_both_versions = fitted(is_final() ? "" : for_11, message->size);
  return message;
}

// A durable writer sends its notices again to readers that come late.
const uint8_t* MessageType::outgoing(const Message& message) const {
  if (!message.addressee) return message.payload.data();
  const ReaderKinds readers = audience->known_kinds_on(topic_facts());
  if (!readers.has(other_than(*message.addressee))) return message.payload.data();
  const std::string& bytes = readers.has(*message.addressee) ? message.for_both_versions : message.for_other_version;
  return reinterpret_cast<const uint8_t*>(bytes.data());
}

// As topic_type_support::key_hash(), by the type's longest key. Cyclone 0.10 goes by this key's size, but only other
// vendors read the hash. Cyclone asks for it only under GenerateKeyhash.
KeyHash MessageType::outgoing_key_hash(const Message& message, bool force_md5) {
  sends_key_hashes_.store(true, std::memory_order_relaxed);
  return hash_of(message.key, force_md5 || !facts.key_fits_hash);
}

// Without a hash in the packet, the writer's is of the key in its XCDR version, and either padded or an MD5.
void MessageType::remember_key(const Message& message, const Sender& sender) {
  if (sender.key_hash) {
    KeyHash hash;
    std::copy_n(sender.key_hash, hash.size(), hash.begin());
    return known_keys_.remember(hash, message.key);
  }
  const auto kind = wire::Extensibility(facts.extensibility);
  const bool is_xcdr2 = codec::is_xcdr2(codec::open_payload(message.payload.data(), message.size, kind).encoding);
  const classic::Format format(is_xcdr2 ? classic::Xcdr2 : classic::Xcdr1, true, options);
  const std::string theirs = key_of(message.sample, format, is_xcdr2 ? Codec::FlatById : Codec::FlatInOrder);
  known_keys_.remember(hash_of(theirs, true), message.key);
  if (theirs.size() <= sizeof(KeyHash)) known_keys_.remember(hash_of(theirs, false), message.key);
}

MessageRef MessageType::decode_key_hash(const ddsi_sertype* type, const KeyHash& hash) {
  const std::optional<std::string> known = facts.keyed ? known_keys_.find(hash) : std::nullopt;
  if (known ? known->empty() : !facts.key_fits_hash) throw Error(unknown_hash);
  const MessageRef bare = acquire(type, SDK_KEY, 0);
  bare->key = known.value_or(std::string(hash.begin(), hash.end()));
  void* sample = sample_of(*bare);
  restore_key(sample, bare->key);
  // A hash that was never seen must be this key in whichever way its writer aligns and orders it.
  const auto is_the_hash = [&](classic::XcdrVersion version, Codec::KeyForm form) {
    const std::string key = key_of(sample, {version, true}, form);
    return key.size() <= hash.size() && hash_of(key, false) == hash;
  };
  if (facts.keyed && !known &&
      !(is_the_hash(classic::Xcdr2, Codec::FlatById) && is_the_hash(classic::Xcdr1, Codec::FlatInOrder)))
    throw Error(unknown_hash);
  return notice_of(type, key_payload(sample, classic::Xcdr1, Codec::WithHeaders), sample, false);
}

}  // namespace zerodds::cyclone
