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

// Stands in for a null buffer, since a null position means failure.
inline uint8_t no_bytes[1];

// Lengths on the wire have 32 bits, so no body is longer than they can say.
ZD_INLINE Out end_of(Out start, size_t capacity) { return start + (capacity < UINT32_MAX ? capacity : UINT32_MAX); }

// A stream with the arguments of its call, so that a second pass needs nothing else.
struct WriteCall {
  Encoder s;
  const void* sample;
  Out start, end;
};

struct ReadCall {
  Decoder s;
  void* sample;
  In data;
  size_t size;
  uint64_t memory;
};

ZD_INLINE WriteCall write_call(StreamFormat format, const void* sample, uint8_t* out, size_t capacity) {
  return {Encoder(format, address_of(out)), sample, address_of(out), end_of(address_of(out), capacity)};
}

inline constexpr uint64_t memory_factor = 512;

ZD_INLINE ReadCall read_call(StreamFormat format, void* sample, In data, size_t size, uint64_t allowance) {
  const uint64_t memory = (allowance < UINT64_MAX / 2 ? allowance : UINT64_MAX / 2) + size * memory_factor;
  return {Decoder(format, data, memory), sample, data, size, memory};
}

// The second pass, after a walk gave up without saying why.

ZD_NOINLINE inline WireResult write_by_tables(const WriteCall& call, WriteFunction<Encoder> write) {
  const Out start = call.start ? call.start : address_of(no_bytes);
  Encoder s(call.s, start);
  s.by_table = true;
  return result_of(s, start, write(s, start, call.start ? call.end : start, call.sample));
}

// Fast DDS is the only peer that has maps, so its form of them is tried without being asked for.
ZD_COLD inline WireResult read_by_tables(const ReadCall& call, ReadFunction read, bool may_end_early) {
  const In data = call.data ? call.data : no_bytes;
  WireResult first{};
  for (StreamFormat format = call.s;; format.bare_maps = true) {
    Decoder s(format, data, call.memory);
    s.by_table = true;
    s.may_end_early = may_end_early;
    s.key = call.s.key;
    const WireResult result = result_of(s, address_of(data), address_of(read(s, data, data + call.size, call.sample)));
    if (result) return result;
    if (first) first = result;
    if (!s.met_disputed_map || format.bare_maps) return first;
  }
}

// These three are inlined, so that constant options and the code of a small rigid struct cost no call.

ZD_INLINE WireResult count_body(const Routines& type, const void* sample, Encoding encoding,
                                const WireOptions& options) {
  if (type.rigid) return {nullptr, type.rigid->size_in(is_xcdr2(encoding))};
  constexpr Out start = 1;
  Counter s(format_of(type, encoding, host_is_big_endian, options), start);
  return result_of(s, start, type.count(s, start, 0, sample));
}

ZD_INLINE WireResult write_body(const Routines& type, const void* sample, uint8_t* out, size_t capacity,
                                Encoding encoding, bool big_endian, const WireOptions& options) {
  if (const RigidRoutines* const rigid = type.rigid; rigid && big_endian == host_is_big_endian) {
    const size_t size = rigid->size_in(is_xcdr2(encoding));
    if (size <= capacity && rigid->write(address_of(out), sample, is_xcdr2(encoding))) return {nullptr, size};
  }
  WriteCall call = write_call(format_of(type, encoding, big_endian, options), sample, out, capacity);
  const Out after = out ? type.write(call.s, call.start, call.end, sample) : 0;
  return ZD_UNLIKELY(!after) ? write_by_tables(call, type.write) : WireResult{nullptr, after - call.start};
}

ZD_INLINE WireResult read_body(const Routines& type, void* sample, In data, size_t size, Encoding encoding,
                               bool big_endian, const WireOptions& options) {
  if (const RigidRoutines* const rigid = type.rigid; rigid && big_endian == host_is_big_endian) {
    const size_t needed = rigid->size_in(is_xcdr2(encoding));
    if (needed <= size && rigid->read(data, sample, is_xcdr2(encoding))) return {nullptr, needed};
  }
  ReadCall call =
      read_call(format_of(type, encoding, big_endian, options), sample, data, size, options.memory_allowance);
  const In after = data ? type.read(call.s, data, data + size, sample) : nullptr;
  if (ZD_UNLIKELY(!after)) return read_by_tables(call, type.read, type.may_end_early);
  return {nullptr, left(call.data, after)};
}

}  // namespace zerodds::codec

#endif
