// Arrays on the wire.
#ifndef ZERODDS_CODEC_ARRAYS_HPP
#define ZERODDS_CODEC_ARRAYS_HPP

#include <zerodds/codec/collections.hpp>

namespace zerodds::codec {

template <class T, class Kind = typename Access<T>::Kind> struct Innermost { using Type = T; };
template <class T> struct Innermost<T, ArrayKind> : Innermost<typename Access<T>::Element> {};

// All dimensions as one.
template <class D, size_t Count> struct Array : Descriptor {
  template <int Version> static constexpr Shape shape_for() {
    constexpr Shape one = D::template shape<Version>;
    constexpr size_t header = Version == 2 && !D::primitive_size ? 4 : 0;
    if (!one.fixed) return {header ? 4u : 1u, header, false};
    return {header ? 4 : one.align, header + static_cast<size_t>(Elements<D>::template size<Version>(Count)), true};
  }

  static constexpr bool starts_as_zeros = D::starts_as_zeros;
  template <int Version> static constexpr Shape shape = shape_for<Version>();
  template <int Version, class T>
  static constexpr bool plain =
      (Version == 1 || D::primitive_size) && Elements<D>::template plain<Version, typename Innermost<T>::Type>;
  template <class S> static constexpr uint32_t length_code(const S& s) { return is_delimited<D>(s) ? 5 : 4; }

  template <class T> static void reset(T& array) {
    for (size_t i = 0; i < Count; ++i) D::reset(reinterpret_cast<typename Innermost<T>::Type*>(&array)[i]);
  }

  template <class S, class T> static inline Out write(S& s, Out out, Out end, const T& array) {
    using Element = typename Innermost<T>::Type;
    const bool delimited = is_delimited<D>(s);
    if (delimited) out = put(s, out, end, uint32_t{0});
    const Out after =
        Elements<D>::template write<Element>(s, out, end, reinterpret_cast<const Element*>(&array), Count);
    return delimited ? close_length(s, out, after) : after;
  }

  template <class S, class T> static inline In read(S& s, In in, In end, T& array) {
    using Element = typename Innermost<T>::Type;
    const bool delimited = is_delimited<D>(s);
    const In body_end = delimited ? open_body(s, in, end) : end;
    if (delimited && ZD_UNLIKELY(!body_end)) return nullptr;
    in =
        Elements<D>::template read<Element>(s, in, S::fast ? end : body_end, reinterpret_cast<Element*>(&array), Count);
    return delimited ? close_collection(s, in, body_end) : in;
  }
};

}  // namespace zerodds::codec

#endif
