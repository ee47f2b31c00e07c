// A payload: an encapsulation header, a body, and padding.
#ifndef ZERODDS_CODEC_PAYLOAD_HPP
#define ZERODDS_CODEC_PAYLOAD_HPP

#include <zerodds/codec/body.hpp>
#include <zerodds/codec/encapsulation.hpp>

namespace zerodds::codec {

ZD_INLINE WireResult count_payload(const Routines& type, const void* sample, Encoding encoding,
                                   const WireOptions& options) {
  const WireResult body = count_body(type, sample, encoding, options);
  return body ? WireResult{nullptr, payload_size(body.size)} : body;
}

inline WireResult write_payload(const Routines& type, const void* sample, uint8_t* out, size_t capacity,
                                Encoding encoding, bool big_endian, const WireOptions& options) {
  if (capacity < encapsulation_size) return {Fault::buffer_full, 0};
  const size_t room = capacity - capacity % payload_alignment - encapsulation_size;
  const WireResult body = write_body(type, sample, out + encapsulation_size, room, encoding, big_endian, options);
  return body ? WireResult{nullptr, encapsulate(out, body.size, encoding, big_endian, type.extensibility)} : body;
}

inline WireResult read_payload(const Routines& type, void* sample, In data, size_t size, const WireOptions& options) {
  Payload payload{};
  const WireResult opened = try_open_payload(data, size, type.extensibility, payload);
  return opened ? read_body(type, sample, payload.body, payload.size, payload.encoding, payload.big_endian, options)
                : opened;
}

// Views have a reader of their own.
template <class T, class = void> struct PayloadReader {
  static ZD_INLINE WireResult read(T& sample, In data, size_t size, const WireOptions& options) {
    return read_payload(Compiled<T>::routines, &sample, data, size, options);
  }
};

}  // namespace zerodds::codec

#endif
