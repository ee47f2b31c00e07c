// What a generated layout says of a member, and what may stand around its value: a pointer or a default.
#ifndef ZERODDS_CODEC_MEMBERS_HPP
#define ZERODDS_CODEC_MEMBERS_HPP

#include <utility>

#include <zerodds/codec/descriptor.hpp>
#include <zerodds/native.hpp>

namespace zerodds::codec {

inline constexpr uint32_t no_id = 0xFFFFFFFF;
inline constexpr uint32_t plain = 0, key = 1, must_understand = 2, wide_string = 4;

// How an EMHEADER gives the length of its member. From `count_of_bytes` on, the value's own first word does.
enum LengthCode : uint32_t {
  one_byte,
  two_bytes,
  four_bytes,
  eight_bytes,
  next_int,
  count_of_bytes,
  count_of_fours,
  count_of_eights
};

// The flags of a member of a mutable type also hold its length code, for the standard dialect and for Fast DDS's.
inline constexpr uint32_t length_code_mask = 7, standard_code_shift = 4, fast_dds_code_shift = 8;

constexpr uint32_t length_by(uint32_t standard, uint32_t fast_dds) {
  return standard << standard_code_shift | fast_dds << fast_dds_code_shift;
}
constexpr uint32_t length_by(uint32_t code) { return length_by(code, code); }

struct MemberTag {
  uint32_t id;
  uint32_t flags;
};

// The value that a member has in a new struct.
template <class Owner, class T, size_t Offset> struct MemberDefault {
  static void reset(void* member) {
    const void* initial = reinterpret_cast<const char*>(&starting_value<std::remove_const_t<Owner>>()) + Offset;
    owner::copy_member(*static_cast<T*>(member), *static_cast<const T*>(initial));
  }
};

// A `@non_serialized` member, to which reading gives its `Default`.
template <class Default> struct Unsent : Descriptor {
  template <class T> static void reset(T& value) { Default::reset(&value); }
  template <class S, class T> static Out write(S&, Out out, Out, const T&) { return out; }

  template <class T> static In read(Decoder&, In in, In, T& value) {
    reset(value);
    return in;
  }
};

// `@try_construct(USE_DEFAULT)`: a value that its type cannot hold is read past, and gets the type's or `Default`.
template <class D, class Default = void> struct OrDefault : Descriptor {
  static constexpr bool is_primitive = D::is_primitive, is_scalar = D::is_scalar;
  static constexpr size_t least_size = D::least_size;

  template <class T> static void reset(T& value) {
    if constexpr (std::is_void_v<Default>) ByAddress<D, T>::reset(&value);
    else Default::reset(&value);
  }

  template <class S, class T> static Out write(S& s, Out out, Out end, const T& value) {
    return ByAddress<D, T>::write(s, out, end, &value);
  }

  template <class T> static In read(Decoder& s, In in, In end, T& value) {
    const bool outer_failed = std::exchange(s.attempt_failed, false);
    ++s.attempts;
    in = ByAddress<D, T>::read(s, in, end, &value);
    --s.attempts;
    if (std::exchange(s.attempt_failed, outer_failed)) reset(value);
    return in;
  }
};

// The value that an external member, or an optional one that is present, points to.
template <class D> struct External : Descriptor {
  template <class T> static void reset(T& holder) { Access<T>::clear(holder); }

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& holder) {
    const auto* value = Access<T>::get(holder);
    if (ZD_UNLIKELY(!value)) return fail(s, out, Fault::null_external);
    return ByAddress<D, typename Access<T>::Element>::write(s, out, end, value);
  }

  template <class T> static ZD_INLINE In read(Decoder& s, In in, In end, T& holder) {
    if (!charge(s, in, D::memory_charge)) return nullptr;
    return ByAddress<D, typename Access<T>::Element>::read(s, in, end, &Access<T>::renew(holder));
  }
};

}  // namespace zerodds::codec

#endif
