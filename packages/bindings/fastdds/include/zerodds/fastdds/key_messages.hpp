// A dispose or unregister may carry the key in place of its hash. Before 3.3, Fast DDS never decodes such a key: it
// drops a long one, and takes the bytes of a short one for a hash. It does decode a message that claims to hold data.
#ifndef ZERODDS_FASTDDS_KEY_MESSAGES_HPP
#define ZERODDS_FASTDDS_KEY_MESSAGES_HPP

#include <stddef.h>
#include <stdint.h>

#include <vector>

namespace zerodds {
namespace fastdds {

// A bit that XTypes leaves unused in the last byte of a payload's header. It is never sent.
enum : uint8_t { only_key_mark = 0x80 };

inline bool is_marked_as_key(const uint8_t* payload, size_t size) { return size >= 4 && (payload[3] & only_key_mark); }

// An RTPS packet, whose key messages are made to look like data, with the mark. Bad input is left for Fast DDS.
class RelabelledPacket {
public:
  RelabelledPacket(const uint8_t* packet, size_t size) : packet_(packet), size_(size) {
    // A signed packet must stay as it is.
    for (size_t at = packet_header; at + submessage_header <= size && !is_secured(at); at = end_of(at))
      if (is_key_message(at)) relabel(at);
  }
  RelabelledPacket(const RelabelledPacket&) = delete;
  RelabelledPacket& operator=(const RelabelledPacket&) = delete;

  const uint8_t* data() const { return copy_.empty() ? packet_ : copy_.data(); }

private:
  enum : size_t { packet_header = 20, submessage_header = 4, parameter_header = 4, payload_header = 4 };
  // Offsets in a DATA submessage.
  enum : size_t { flags_at = 1, length_at = 2, to_qos_at = 6, qos_origin = 8, writer_kind_at = 15, data_header = 24 };
  enum : uint8_t { pad_id = 0x01, time_id = 0x09, data_id = 0x15, first_secure_id = 0x30, last_secure_id = 0x34 };
  enum : uint8_t { little_endian_flag = 0x01, qos_flag = 0x02, data_flag = 0x04, key_flag = 0x08 };
  enum : uint8_t { keyed_user_writer = 0x02, sentinel_id = 0x01 };

  // A 16-bit word at `at`, in the byte order of the submessage.
  size_t word(size_t submessage, size_t at) const {
    const size_t first = packet_[at], second = packet_[at + 1];
    return packet_[submessage + flags_at] & little_endian_flag ? second << 8 | first : first << 8 | second;
  }

  // A length of 0 means the rest of the packet, but for the two kinds that can be empty.
  size_t end_of(size_t at) const {
    const size_t length = word(at, at + length_at), end = at + submessage_header + length;
    const bool is_last = length == 0 && packet_[at] != pad_id && packet_[at] != time_id;
    return is_last || end > size_ ? size_ : end;
  }

  bool is_secured(size_t at) const { return packet_[at] >= first_secure_id && packet_[at] <= last_secure_id; }

  bool is_key_message(size_t at) const {
    if (packet_[at] != data_id || end_of(at) - at < data_header) return false;
    const int content = packet_[at + flags_at] & (qos_flag | data_flag | key_flag);
    return content == (qos_flag | key_flag) && packet_[at + writer_kind_at] == keyed_user_writer;
  }

  // The payload follows the inline QoS, which is a list of parameters.
  size_t payload_of(size_t at) const {
    size_t parameter = at + qos_origin + word(at, at + to_qos_at);
    while (parameter + parameter_header <= end_of(at) && word(at, parameter) != sentinel_id)
      parameter += parameter_header + word(at, parameter + 2);
    return parameter + parameter_header;
  }

  void relabel(size_t at) {
    const size_t payload = payload_of(at);
    if (payload + payload_header > end_of(at)) return;
    if (copy_.empty()) copy_.assign(packet_, packet_ + size_);
    copy_[at + flags_at] ^= key_flag | data_flag;
    copy_[payload + 3] |= only_key_mark;
  }

  const uint8_t* packet_;
  size_t size_;
  std::vector<uint8_t> copy_{};
};

}  // namespace fastdds
}  // namespace zerodds

#endif
