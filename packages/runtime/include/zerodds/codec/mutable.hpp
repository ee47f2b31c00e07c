// Mutable structs: a header before each member, which lets them come in any order.
#ifndef ZERODDS_CODEC_MUTABLE_HPP
#define ZERODDS_CODEC_MUTABLE_HPP

#include <zerodds/codec/member_headers.hpp>
#include <zerodds/codec/structs.hpp>

namespace zerodds::codec {

// In the walk, which reads only the headers that we write, in our order, and gives up on others.

// What the headers of a walk depend on. The version is the walk's constant, and XCDR1 has the standard dialect.
struct HeaderFormat {
  static constexpr bool checks = true, counts = false, swap = false;

  ZD_INLINE HeaderFormat(const Stream& s, bool in_xcdr2)
      : xcdr2(in_xcdr2), dialect(in_xcdr2 ? s.dialect : Dialect::Standard), wide_strings(s.wide_strings) {}

  bool xcdr2;
  Dialect dialect;
  WideStrings wide_strings;
};

// Whether the header of this member stands at `at`. The length, if it has one, is not looked at.
template <class S> ZD_INLINE bool is_header(const S& s, In at, MemberTag tag) {
  if (s.xcdr2)
    return (load<uint32_t>(s, at) & ~emheader_must_understand) ==
           (length_code_of(s, tag) << length_code_shift | tag.id);
  return (load<uint16_t>(s, at) & pid_mask) == pid_extended &&
         load<uint16_t>(s, at + sizeof(uint16_t)) == long_header_rest &&
         (load<uint32_t>(s, at + short_header_size) & ~long_must_understand) == tag.id;
}

// Whether the header before `value` has no length, or this one. Cyclone DDS rounds it up in XCDR1.
template <class S> ZD_INLINE bool fits_header(const S& s, In value, size_t size, MemberTag tag) {
  if (!states_length(s, tag)) return true;
  const size_t stated = load<uint32_t>(s, value - length_size);
  return stated == size || (!s.xcdr2 && stated == aligned(size, length_size));
}

// `Align` is 1 where the header is known to need no padding.
template <class D, class T, size_t Align = length_size> struct ParameterCode {
  static ZD_INLINE bool write_claimed(const Claimed<false>& s, Out& out, const T& scalar, MemberTag tag) {
    const Out value = store_header(s, out, tag);
    out = value + D::size;
    if (states_length(s, tag)) close_length(s, value, out);
    return D::encode(s, value, scalar);
  }

  static ZD_INLINE bool read_claimed(const Claimed<false>& s, In& in, T& scalar, MemberTag tag) {
    const In header = in, value = in + header_size(s, tag);
    in = value + D::size;
    return is_header(s, header, tag) && fits_header(s, value, D::size, tag) && D::decode(s, value, scalar);
  }

  static ZD_INLINE Out write_step(Counter& s, Out out, Out end, const void* value, MemberTag tag, bool) {
    return write_parameter(s, out, end, tag, [&](Out at) { return ByAddress<D, T>::write(s, at, end, value); });
  }

  static ZD_INLINE Out write_step(Encoder& s, Out out, Out end, const void* value, MemberTag tag, bool xcdr2) {
    const HeaderFormat format(s, xcdr2);
    if (!reserve(s, out, end, Align, header_size(format, tag))) return 0;
    out = store_header(format, out, tag);
    const uintptr_t outer = xcdr2 ? 0 : std::exchange(s.origin, out);
    const Out after = ByAddress<D, T>::write(s, out, end, value);
    if (!xcdr2) s.origin = outer;
    return after && states_length(format, tag) ? close_length(format, out, after) : after;
  }

  static ZD_INLINE In read_step(Decoder& s, In in, In end, void* value, MemberTag tag, bool xcdr2) {
    const HeaderFormat format(s, xcdr2);
    if (!require(s, in, end, Align, header_size(format, tag)) || ZD_UNLIKELY(!is_header(format, in, tag)))
      return nullptr;
    in += header_size(format, tag);
    const uintptr_t outer = xcdr2 ? 0 : std::exchange(s.origin, address_of(in));
    const In after = ByAddress<D, T>::read(s, in, end, value);
    if (!xcdr2) s.origin = outer;
    return after && fits_header(format, in, left(in, after), tag) ? after : nullptr;
  }
};

template <class D> struct Parameter { template <class T> using Code = ParameterCode<D, T>; };
template <class D> struct AlignedParameter { template <class T> using Code = ParameterCode<D, T, 1>; };

// An optional member is left out when it is absent.
template <class D, class T> struct OptionalParameterCode {
  template <class S>
  static ZD_NOINLINE Out write_step(S& s, Out out, Out end, const void* holder, MemberTag tag, bool xcdr2) {
    if (!Access<T>::get(*static_cast<const T*>(holder))) return out;
    return ParameterCode<External<D>, T>::write_step(s, out, end, holder, tag, xcdr2);
  }

  static ZD_NOINLINE In read_step(Decoder& s, In in, In end, void* holder, MemberTag tag, bool xcdr2) {
    const HeaderFormat format(s, xcdr2);
    In header = in;
    if (require(s, header, end, length_size, header_size(format, tag)) && is_header(format, header, tag))
      return ParameterCode<External<D>, T>::read_step(s, header, end, holder, tag, xcdr2);
    Access<T>::clear(*static_cast<T*>(holder));
    return in;
  }
};

template <class D> struct OptionalParameter { template <class T> using Code = OptionalParameterCode<D, T>; };

template <> struct Ending<Extensibility::Mutable> {
  template <class S> static ZD_INLINE bool write(S& s, Out& out, Out end) { return put_sentinel(s, out, end); }

  static ZD_INLINE bool read(Decoder& s, In& in, In end) {
    if (!require(s, in, end, length_size, short_header_size)) return false;
    in += short_header_size;
    return (load<uint16_t>(s, in - short_header_size) & pid_mask) == pid_sentinel &&
           load<uint16_t>(s, in - sizeof(uint16_t)) == 0;
  }
};

// A mutable struct differs between the versions at every member, and so gets its walk once for each. In XCDR1, the
// walk knows only the standard dialect's headers.
template <class Native, class T> struct StructCode<Native, T, Extensibility::Mutable> {
  template <class S> static ZD_NOINLINE Out write(S& s, Out out, Out end, const void* address) {
    const T& sample = *static_cast<const T*>(address);
    if constexpr (S::counts) {
      return Struct<Native>::write_by_walk(s, out, end, sample, s.xcdr2);
    } else {
      if (ZD_UNLIKELY(needs_table(s))) return write_by_table(s, out, end, address, TableOf<Native, T>::table);
      return s.xcdr2 ? Struct<Native>::write_by_walk(s, out, end, sample, true)
                     : Struct<Native>::write_by_walk(s, out, end, sample, false);
    }
  }

  static ZD_NOINLINE In read(Decoder& s, In in, In end, void* address) {
    T& sample = *static_cast<T*>(address);
    if (ZD_UNLIKELY(needs_table(s))) return read_by_table(s, in, end, address, TableOf<Native, T>::table);
    return s.xcdr2 ? Struct<Native>::read_by_walk(s, in, end, sample, true)
                   : Struct<Native>::read_by_walk(s, in, end, sample, false);
  }

  static void reset(void* sample) { reset_rows(sample, TableOf<Native, T>::table.rows); }

private:
  static ZD_INLINE bool needs_table(const Stream& s) {
    return s.by_table || (!s.xcdr2 && s.dialect != Dialect::Standard);
  }
};

// By the table.

inline Out write_mutable(Encoder& s, Out out, Out end, const void* sample, RowRange rows) {
  if (s.xcdr2 && !open_length(s, out, end)) return 0;
  const Out start = out;
  for (const MemberRow* row = rows.first; row != rows.last; ++row) {
    const OptionalFraming* const framing = row->codec->framing;
    if (row->tag.id == no_id || (framing && !framing->is_present(static_cast<const char*>(sample) + row->offset)))
      continue;
    out = write_parameter(s, out, end, row->tag, [&](Out value) { return write_row(s, value, end, sample, *row); });
    if (!out) return 0;
  }
  if (s.xcdr2) return close_length(s, start, out);
  return put_sentinel(s, out, end) ? out : 0;
}

// `seen` has a false for each row.
ZD_NOINLINE inline In read_by_id(Decoder& s, In in, In end, void* sample, RowRange rows, bool* seen) {
  const size_t count = static_cast<size_t>(rows.last - rows.first);
  size_t at = 0;
  in = read_parameters(s, in, end, [&](const FoundHeader& header) {
    // The search goes on from the last member found, since writers mostly keep the order.
    for (size_t tries = 0; tries < count; ++tries, at = at + 1 == count ? 0 : at + 1) {
      if (rows.first[at].tag.id != header.id) continue;
      const auto read = [&](In from, In to) { return read_row(s, from, to, sample, rows.first[at]); };
      const bool repeated = std::exchange(seen[at], true);
      if (repeated) fail(s, header.value, Fault::bad_member);
      return !repeated && read_parameter(s, header, read) ? Visited::read : Visited::failed;
    }
    return Visited::unknown;
  });
  for (const MemberRow* row = rows.first; row != rows.last && in; ++row, ++seen) {
    if (!*seen && row->codec->framing) row->codec->reset(static_cast<char*>(sample) + row->offset);
    else if (!*seen) in = fill_missing(s, in, sample, {row, row + 1});
  }
  return in;
}

template <size_t MostRows> In read_mutable(Decoder& s, In in, In end, void* sample, RowRange rows) {
  bool seen[MostRows]{};
  return s.xcdr2 && !enter_length(s, in, end) ? nullptr : read_by_id(s, in, end, sample, rows, seen);
}

template <size_t Count> struct RowFunctions<Extensibility::Mutable, Count> {
  static constexpr WriteRows write = &write_mutable;
  static constexpr ReadRows read = &read_mutable<aligned(Count + 1, 64)>;
};

}  // namespace zerodds::codec

#endif
