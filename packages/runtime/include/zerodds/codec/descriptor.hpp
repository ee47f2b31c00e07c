// A descriptor is a type that says how one IDL type lies on the wire, such as `Sequence<String<8>>`.
#ifndef ZERODDS_CODEC_DESCRIPTOR_HPP
#define ZERODDS_CODEC_DESCRIPTOR_HPP

#include <zerodds/codec/stream.hpp>
#include <zerodds/value.hpp>

namespace zerodds::codec {

// `If` is std::conditional_t without the class that the compiler would instantiate for each use.
template <bool Condition> struct Choice { template <class A, class> using Type = A; };
template <> struct Choice<false> { template <class, class B> using Type = B; };
template <bool Condition, class A, class B> using If = typename Choice<Condition>::template Type<A, B>;

// Each has `shape<Version>`, and a `write` and a `read` that expect the shape's head to be claimed. Most also say this:
struct Descriptor {
  static constexpr size_t primitive_size = 0;  // not 0 for what XTypes calls primitive
  static constexpr size_t scalar_size = 0;     // also for enums and bitmasks
  // The bytes of a T in memory are its bytes on the wire, whatever they are.
  template <int Version, class T> static constexpr bool plain = false;
  static constexpr bool starts_as_zeros = false;
  // The EMHEADER's length code. From 5 on, the value's first word gives its length.
  template <class S> static constexpr uint32_t length_code(const S&) { return 4; }
  // Gives a value that is not on the wire the default of its type.
  template <class T> static void reset(T& value) { zerodds::assign(value, zerodds::pristine<T>()); }
};

template <class D, class S, class T> ZD_INLINE Out write_value(S& s, Out out, Out end, const T& value) {
  if constexpr (S::fast)
    out = reserve<D::template shape<S::version>.align>(s, out, end, D::template shape<S::version>.head);
  return D::write(s, out, end, value);
}

template <class D, class S, class T> ZD_INLINE In read_value(S& s, In in, In end, T& value) {
  if constexpr (S::fast) {
    constexpr Shape shape = D::template shape<S::version>;
    in = require(s, in, end, shape.align, shape.head);
    if (ZD_UNLIKELY(!in)) return nullptr;
  }
  return D::read(s, in, end, value);
}

// Code that is not worth compiling for each type reaches values through these pointers. Their type is the same
// for both Fast streams, so such code is not compiled for each version either.
template <class S> using Writer = Out (*)(typename S::Shared&, Out, Out, const void*);
template <class S> using Reader = In (*)(typename S::Shared&, In, In, void*);
using Resetter = void (*)(void*);

template <class D, class T> struct ByAddress {
  template <class S> static Out write(typename S::Shared& s, Out out, Out end, const void* value) {
    return D::write(static_cast<S&>(s), out, end, *static_cast<const T*>(value));
  }

  template <class S> static In read(typename S::Shared& s, In in, In end, void* value) {
    return D::read(static_cast<S&>(s), in, end, *static_cast<T*>(value));
  }
  static void reset(void* value) { D::reset(*static_cast<T*>(value)); }

  template <class S> static constexpr Writer<S> writer = &write<S>;
  template <class S> static constexpr Reader<S> reader = &read<S>;
};

}  // namespace zerodds::codec

#endif
