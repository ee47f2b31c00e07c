// The 4-byte header before a body: a representation id of 2 bytes, and 2 of options that end in a count of padding.
#ifndef ZERODDS_CODEC_ENCAPSULATION_HPP
#define ZERODDS_CODEC_ENCAPSULATION_HPP

#include <zerodds/codec/words.hpp>

namespace zerodds::codec {

inline constexpr size_t encapsulation_size = 4, payload_alignment = 4;
inline constexpr uint8_t padding_mask = 3;

// The second byte of the representation id, whose first is 0.
inline constexpr uint8_t cdr_id = 0, pl_cdr_id = 2, cdr2_id = 6, delimited_cdr2_id = 8, pl_cdr2_id = 10;
inline constexpr uint8_t little_endian_bit = 1;

constexpr uint8_t representation_id(bool xcdr2, Extensibility kind) {
  if (kind == Extensibility::Mutable) return xcdr2 ? pl_cdr2_id : pl_cdr_id;
  return !xcdr2 ? cdr_id : kind == Extensibility::Final ? cdr2_id : delimited_cdr2_id;
}

constexpr size_t payload_size(size_t body_size) { return encapsulation_size + aligned(body_size, payload_alignment); }

// Writes the header before a body that lies at `out + 4`, pads the body to a multiple of 4, and gives the whole size.
inline size_t encapsulate(uint8_t* out, size_t body_size, Encoding encoding, bool big_endian, Extensibility kind) {
  const size_t padding = aligned(body_size, payload_alignment) - body_size;
  out[0] = out[2] = 0;
  out[1] = static_cast<uint8_t>(representation_id(is_xcdr2(encoding), kind) | (big_endian ? 0 : little_endian_bit));
  out[3] = static_cast<uint8_t>(padding);
  for (size_t i = 0; i < padding; ++i) out[encapsulation_size + body_size + i] = 0;
  return payload_size(body_size);
}

// What an encapsulation header says.
struct Payload {
  const uint8_t* body;
  size_t size;
  Encoding encoding;
  bool big_endian;
};

inline WireResult try_open_payload(const uint8_t* data, size_t size, Extensibility kind, Payload& payload) {
  if (size < encapsulation_size) return {Fault::truncated, 0};
  // Fast CDR counts padding that it does not append, which the size then shows.
  const size_t padding = size % payload_alignment == 0 ? data[3] & padding_mask : 0;
  if (size - encapsulation_size < padding) return {Fault::truncated, 0};
  const bool xcdr2 = data[1] >= cdr2_id;
  if (data[0] != 0 || (data[1] & ~little_endian_bit) != representation_id(xcdr2, kind))
    return {Fault::bad_encapsulation, 0};
  payload = {data + encapsulation_size, size - encapsulation_size - padding,
             xcdr2 ? Encoding::PlainCdr2 : Encoding::PlainCdr1, !(data[1] & little_endian_bit)};
  return {nullptr, payload.size};
}

inline Payload open_payload(const uint8_t* data, size_t size, Extensibility kind) {
  Payload payload{};
  try_open_payload(data, size, kind, payload).or_throw();
  return payload;
}

}  // namespace zerodds::codec

#endif
