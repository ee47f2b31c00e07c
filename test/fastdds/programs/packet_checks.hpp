// The transport layer's reading of RTPS packets.
#ifndef ZD_TEST_PACKET_CHECKS_HPP
#define ZD_TEST_PACKET_CHECKS_HPP

#include <zerodds/fastdds/key_messages.hpp>

#include "check.hpp"

using Bytes = std::vector<uint8_t>;

inline Bytes operator+(Bytes a, const Bytes& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

struct DataMessage {
  uint8_t flags = 0x0a;  // inline QoS and a key
  uint8_t writer_kind = 0x02;
  uint8_t options = 0;
  bool is_little_endian = true;

  Bytes word(uint8_t value) const { return is_little_endian ? Bytes{value, 0} : Bytes{0, value}; }

  Bytes bytes() const {
    const Bytes status = word(0x71) + word(4) + Bytes{0, 0, 0, 1}, sentinel = word(1) + word(0);
    const Bytes ids{0, 0, 0, 0, 0, 0, 1, writer_kind}, payload{0, 1, 0, options, 7, 0, 0, 0};
    const Bytes body = word(0) + word(16) + ids + Bytes(8) + status + sentinel + payload;
    return Bytes{0x15, static_cast<uint8_t>(flags | is_little_endian)} + word(static_cast<uint8_t>(body.size())) + body;
  }

  DataMessage as_data() const {
    DataMessage data = *this;
    data.flags = 0x06;
    data.options = 0x80;
    return data;
  }
};

inline Bytes relabelled(const Bytes& packet) {
  const zerodds::fastdds::RelabelledPacket result(packet.data(), packet.size());
  return Bytes(result.data(), result.data() + packet.size());
}

inline void check_packets() {
  const Bytes header(20), empty_time{0x09, 0x03, 0, 0}, signature{0x33, 0x01, 4, 0, 0, 0, 0, 0};
  DataMessage little, big, data, discovery;
  big.is_little_endian = false;
  data.flags = 0x06;
  discovery.writer_kind = 0xc2;

  const Bytes others = header + empty_time + data.bytes() + discovery.bytes();
  CHECK(relabelled(others + little.bytes() + big.bytes()) == others + little.as_data().bytes() + big.as_data().bytes());
  CHECK(relabelled(header + signature + little.bytes()) == header + signature + little.bytes());

  // A packet that ends before the payload's header is whole stays as it is.
  for (Bytes packet = header + little.bytes(); !packet.empty(); packet.pop_back())
    CHECK((relabelled(packet) == packet) == (packet.size() < header.size() + little.bytes().size() - 4));
}

#endif
