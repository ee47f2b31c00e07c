// Numbers, characters, booleans, enums and bitmasks on the wire.
#ifndef ZERODDS_CODEC_SCALARS_HPP
#define ZERODDS_CODEC_SCALARS_HPP

#include <zerodds/codec/descriptor.hpp>

namespace zerodds::codec {

// `Self` has `encode` and `decode`, for bytes that are aligned and known to be there. Each says whether it worked.
template <class Self, size_t Size> struct Scalar : Descriptor {
  static constexpr Family family = Family::other_scalar;
  static constexpr bool is_scalar = true;
  static constexpr size_t size = Size, least_size = Size;

  template <class T> static void reset(T& value) { zerodds::start(value = T()); }

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& value) {
    if (!reserve(s, out, end, alignment_of(Size, s.xcdr2), Size)) return 0;
    return S::counts || Self::encode(s, out, value) ? out + Size : 0;
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& value) {
    return require(s, in, end, alignment_of(Size, s.xcdr2), Size) && Self::decode(s, in, value) ? in + Size : nullptr;
  }
};

// Bits that mean nothing to the codec.
template <size_t Size, bool Primitive = true> struct Number : Scalar<Number<Size, Primitive>, Size> {
  static constexpr Family family = Family::number;
  static constexpr bool is_primitive = Primitive;
  static constexpr Shape shape(bool xcdr2) { return block(Size, alignment_of(Size, xcdr2), Size); }

  template <class S, class T> static ZD_INLINE bool encode(S& s, Out at, const T& value) {
    Word<Size> word;
    memcpy(&word, &value, Size);
    store(s, at, word);
    return true;
  }

  template <class S, class T> static ZD_INLINE bool decode(S& s, In at, T& value) {
    const Word<Size> word = load<Word<Size>>(s, at);
    memcpy(static_cast<void*>(&value), &word, Size);
    return true;
  }
};

template <size_t Size> using Bitmask = Number<Size, false>;

struct Boolean : Scalar<Boolean, 1> {
  static constexpr bool is_primitive = true;

  // A member is reached as a byte, since a classic struct may be going through the code of its native twin.
  template <class S> static ZD_INLINE bool encode(S&, Out at, const bool& value) {
    *bytes_at(at) = *reinterpret_cast<In>(&value);
    return true;
  }

  template <class S> static ZD_INLINE bool decode(S&, In at, bool& value) {
    *reinterpret_cast<uint8_t*>(&value) = *at != 0;
    return true;
  }

  template <class S, class BitOfVector> static ZD_INLINE bool decode(S&, In at, BitOfVector value) {
    value = *at != 0;
    return true;
  }
};

template <class Native> struct Enum : Scalar<Enum<Native>, sizeof(Native)> {
  template <class S, class T> static ZD_INLINE bool encode(S& s, Out at, T value) {
    store(s, at, static_cast<Word<sizeof(Native)>>(value));
    return Description<Native>::literal(static_cast<int>(value)) || fail(s, at, Fault::unknown_enum);
  }

  template <class S, class T> static ZD_INLINE bool decode(S& s, In at, T& value) {
    const auto number = static_cast<std::underlying_type_t<Native>>(load<Word<sizeof(Native)>>(s, at));
    if (ZD_UNLIKELY(!Description<Native>::literal(number))) return recovers(s, at, Fault::unknown_enum);
    value = static_cast<T>(number);
    return true;
  }
};

}  // namespace zerodds::codec

#endif
