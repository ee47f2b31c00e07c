// Mutable structs: a header before each member, which lets them come in any order.
#ifndef ZERODDS_CODEC_MUTABLE_HPP
#define ZERODDS_CODEC_MUTABLE_HPP

#include <zerodds/codec/member_headers.hpp>
#include <zerodds/codec/structs.hpp>

namespace zerodds::codec {

// In the walk, which reads only the headers that we write, in our order, and gives up on others.

// Whether the header of this member stands at `at`. The length, if it has one, is not looked at.
template <class S> ZD_INLINE bool is_header(S& s, In at, MemberTag tag) {
  if (s.xcdr2)
    return (load<uint32_t>(s, at) & ~emheader_must_understand) ==
           (length_code_of(s, tag) << length_code_shift | tag.id);
  return (load<uint16_t>(s, at) & pid_mask) == pid_extended &&
         load<uint16_t>(s, at + sizeof(uint16_t)) == long_header_rest &&
         (load<uint32_t>(s, at + short_header_size) & ~long_must_understand) == tag.id;
}

template <class D, class T> struct ParameterCode {
  template <class S> static ZD_INLINE Out write(S& s, Out out, Out end, const void* value, MemberTag tag) {
    const bool has_length = states_length(s, tag);
    if (!put_header(s, out, end, tag)) return 0;
    const uintptr_t outer = realign(s, out);
    Out after = 0;
    if constexpr (S::checks) after = ByAddress<D, T>::write(s, out, end, value);
    else after = D::write(s, out, end, *static_cast<const T*>(value));
    restore_origin(s, outer);
    return has_length && after ? close_length(s, out, after) : after;
  }

  template <class S> static ZD_INLINE In read(S& s, In in, In end, void* value, MemberTag tag) {
    const bool has_length = states_length(s, tag);
    const size_t size = header_size(s, tag);
    if (!require(s, in, end, length_size, size) || ZD_UNLIKELY(!is_header(s, in, tag))) return nullptr;
    in += size;
    const uintptr_t outer = realign(s, address_of(in));
    In after = nullptr;
    if constexpr (S::checks) after = ByAddress<D, T>::read(s, in, end, value);
    else after = D::read(s, in, end, *static_cast<T*>(value));
    s.origin = outer;
    return after && (!has_length || is_length(s, in, after)) ? after : nullptr;
  }

private:
  // Cyclone DDS rounds the length up in XCDR1.
  template <class S> static ZD_INLINE bool is_length(S& s, In value, In after) {
    const size_t stated = load<uint32_t>(s, value - length_size), size = left(value, after);
    return stated == size || (!s.xcdr2 && stated == aligned(size, length_size));
  }
};

template <class D> struct Parameter { template <class T> using Code = ParameterCode<D, T>; };

// An optional member is left out when it is absent.
template <class D, class T> struct OptionalParameterCode {
  template <class S> static ZD_NOINLINE Out write(S& s, Out out, Out end, const void* holder, MemberTag tag) {
    if (!Access<T>::get(*static_cast<const T*>(holder))) return out;
    return ParameterCode<External<D>, T>::write(s, out, end, holder, tag);
  }

  static ZD_NOINLINE In read(Decoder& s, In in, In end, void* holder, MemberTag tag) {
    In header = in;
    if (require(s, header, end, length_size, header_size(s, tag)) && is_header(s, header, tag))
      return ParameterCode<External<D>, T>::read(s, header, end, holder, tag);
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
