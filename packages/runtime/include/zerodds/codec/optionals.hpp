// Optional members of final and appendable structs: a boolean first in XCDR2, and a parameter header in XCDR1.
#ifndef ZERODDS_CODEC_OPTIONALS_HPP
#define ZERODDS_CODEC_OPTIONALS_HPP

#include <zerodds/codec/member_headers.hpp>
#include <zerodds/codec/tables.hpp>

namespace zerodds::codec {

// `write` is null for an absent member, which has a length of 0.
template <class S>
ZD_NOINLINE Out write_xcdr1_optional(S& s, Out out, Out end, const void* holder, WriteFunction<S> write, uint32_t id) {
  return write_parameter(s, out, end, {id, plain}, [&](Out value) {
    Out after = write ? write(s, value, end, holder) : value;
    // A value without bytes gets one, so as not to seem absent.
    return write && after == value && !put(s, after, end, uint8_t{0}) ? 0 : after;
  });
}

ZD_NOINLINE inline In read_xcdr1_optional(Decoder& s, In in, In end, void* holder, ReadFunction read,
                                          ResetFunction clear, uint32_t id) {
  FoundHeader header;
  if (!find_header(s, in, end, header)) return nullptr;
  if (header.id != id) return fail(s, in, Fault::bad_member);
  const auto read_or_clear = [&](In from, In to) {
    return from != to ? read(s, from, to, holder) : (clear(holder), to);
  };
  return read_parameter(s, header, read_or_clear) ? header.end : nullptr;
}

// The id is an argument, so that all members of one type share the code.
template <class D, class T> struct OptionalCode {
  using Value = ByAddress<External<D>, T>;

  static bool is_present(const void* holder) { return Access<T>::get(*static_cast<const T*>(holder)); }

  template <class S> static ZD_NOINLINE Out write(S& s, Out out, Out end, const void* holder, MemberTag tag) {
    const auto* const value = Access<T>::get(*static_cast<const T*>(holder));
    if (!s.xcdr2)
      return write_xcdr1_optional<S>(s, out, end, holder, value ? &Value::template write<S> : nullptr, tag.id);
    if (!put(s, out, end, uint8_t{value != nullptr})) return 0;
    return value ? ByAddress<D, typename Access<T>::Element>::write(s, out, end, value) : out;
  }

  static ZD_NOINLINE In read(Decoder& s, In in, In end, void* holder, MemberTag tag) {
    if (!s.xcdr2) return read_xcdr1_optional(s, in, end, holder, &Value::read, &Value::reset, tag.id);
    uint8_t present = 0;
    if (!take(s, in, end, present)) return nullptr;
    if (present) return Value::read(s, in, end, holder);
    Value::reset(holder);
    return in;
  }

  template <class S> static ZD_INLINE Out write_step(S& s, Out out, Out end, const void* holder, MemberTag tag, bool) {
    return write(s, out, end, holder, tag);
  }

  static ZD_INLINE In read_step(Decoder& s, In in, In end, void* holder, MemberTag tag, bool) {
    return read(s, in, end, holder, tag);
  }
};

template <class D> struct Optional { template <class T> using Code = OptionalCode<D, T>; };

template <class D, class T> struct ValueCodecOf<Optional<D>, T> {
  using Code = OptionalCode<D, T>;
  static constexpr OptionalFraming framing{&Code::template write<Encoder>, &Code::read, &Code::is_present};
  static constexpr ValueCodec codec{
      &Code::Value::template write<Encoder>, &Code::Value::read, &Code::Value::reset, &framing, 0, {}, true};
};

}  // namespace zerodds::codec

#endif
