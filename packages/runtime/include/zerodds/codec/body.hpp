// One whole body: the bytes of a sample after the encapsulation header.
#ifndef ZERODDS_CODEC_BODY_HPP
#define ZERODDS_CODEC_BODY_HPP

#include <zerodds/codec/routines.hpp>

namespace zerodds::codec {

constexpr WideStrings usual_wide_strings(bool is_ros, bool xcdr2, Dialect dialect) {
  if (is_ros) return xcdr2 ? WideStrings::Utf16Bytes : WideStrings::Ros2;
  if (dialect == Dialect::Standard) return WideStrings::Utf16Bytes;
  return dialect == Dialect::FastCdr1 ? WideStrings::Utf32 : WideStrings::Utf16Units;
}

ZD_INLINE StreamFormat format_of(const Routines& type, Encoding encoding, bool big_endian, const WireOptions& options) {
  const bool xcdr2 = is_xcdr2(encoding), swap = big_endian != host_is_big_endian;
  const WideStrings wide_strings = options.wide_strings != WideStrings::Usual
                                       ? options.wide_strings
                                       : usual_wide_strings(type.is_ros, xcdr2, options.dialect);
  return {xcdr2, swap, swap, options.dialect != Dialect::Standard, options.dialect, wide_strings};
}

ZD_INLINE WireResult result_of(const Stream& s, uintptr_t start, uintptr_t after) {
  return after ? WireResult{nullptr, after - start} : WireResult{s.fault, s.fault_at - start};
}

// The size of a sample that one copy writes or reads; 0 for any other.
ZD_INLINE size_t block_size(const Routines& type, Encoding encoding, bool big_endian) {
  return big_endian == host_is_big_endian && type.is_block[is_xcdr2(encoding)] ? type.sample_size : 0;
}

// Stands in for a null buffer, since a null position means failure.
inline uint8_t no_bytes[1];

ZD_INLINE WireResult count_body(const Routines& type, const void* sample, Encoding encoding,
                                const WireOptions& options) {
  constexpr Out start = 1;
  Counter s(format_of(type, encoding, host_is_big_endian, options), start);
  return result_of(s, start, type.count(s, start, 0, sample));
}

// Lengths on the wire have 32 bits, so no body is longer than they can say.
ZD_INLINE Out end_of(Out start, size_t capacity) { return start + (capacity < UINT32_MAX ? capacity : UINT32_MAX); }

ZD_NOINLINE inline WireResult write_by_tables(WriteFunction<Encoder> write, const void* sample, uint8_t* out,
                                              size_t capacity, StreamFormat format, const KeyMode* key_mode) {
  const Out start = address_of(out ? out : no_bytes);
  Encoder s(format, start);
  s.by_table = true;
  s.key = key_mode;
  return result_of(s, start, write(s, start, end_of(start, out ? capacity : 0), sample));
}

// A walk does not say why it gave up, so the tables then go over the sample again.
ZD_INLINE WireResult write_body(const Routines& type, const void* sample, uint8_t* out, size_t capacity,
                                Encoding encoding, bool big_endian, const WireOptions& options) {
  if (const size_t size = block_size(type, encoding, big_endian); size > 0 && size <= capacity) {
    memcpy(out, sample, type.sample_size);
    return {nullptr, size};
  }
  const Out start = address_of(out);
  Encoder s(format_of(type, encoding, big_endian, options), start);
  const Out after = out ? type.write(s, start, end_of(start, capacity), sample) : 0;
  if (ZD_UNLIKELY(!after)) return write_by_tables(type.write, sample, out, capacity, s, nullptr);
  return {nullptr, after - start};
}

inline constexpr uint64_t memory_factor = 512;

ZD_INLINE uint64_t memory_for(size_t size, uint64_t allowance) {
  return (allowance < UINT64_MAX / 2 ? allowance : UINT64_MAX / 2) + size * memory_factor;
}

// Fast DDS is the only peer that has maps, so its form of them is tried without being asked for.
ZD_NOINLINE inline WireResult read_by_tables(ReadFunction read, void* sample, In data, size_t size, StreamFormat format,
                                             uint64_t allowance, bool may_end_early, const KeyMode* key_mode) {
  if (!data) data = no_bytes;
  WireResult first{};
  for (format.by_table = true;; format.bare_maps = true) {
    Decoder s(format, data, memory_for(size, allowance));
    s.may_end_early = may_end_early;
    s.key = key_mode;
    const WireResult result = result_of(s, address_of(data), address_of(read(s, data, data + size, sample)));
    if (result) return result;
    if (first) first = result;
    if (!s.met_disputed_map || format.bare_maps) return first;
  }
}

ZD_INLINE WireResult read_body(const Routines& type, void* sample, In data, size_t size, Encoding encoding,
                               bool big_endian, const WireOptions& options) {
  if (const size_t needed = block_size(type, encoding, big_endian); needed > 0 && needed <= size) {
    memcpy(sample, data, type.sample_size);
    return {nullptr, needed};
  }
  Decoder s(format_of(type, encoding, big_endian, options), data, memory_for(size, options.memory_allowance));
  const In after = data ? type.read(s, data, data + size, sample) : nullptr;
  if (ZD_UNLIKELY(!after))
    return read_by_tables(type.read, sample, data, size, s, options.memory_allowance, type.may_end_early, nullptr);
  return {nullptr, left(data, after)};
}

}  // namespace zerodds::codec

#endif
