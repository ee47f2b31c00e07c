// Sequences on the wire.
#ifndef ZERODDS_CODEC_SEQUENCES_HPP
#define ZERODDS_CODEC_SEQUENCES_HPP

#include <zerodds/codec/sequence_loops.hpp>

namespace zerodds::codec {

template <class D, uint32_t Bound = 0, Excess Over = discard> struct Sequence : Descriptor {
  template <int Version> static constexpr Shape shape{4, Version == 2 && !D::primitive_size ? 8 : 4, false};

  template <class S> static constexpr uint32_t length_code(const S& s) {
    return is_delimited<D>(s) || D::scalar_size == 1 ? 5 : D::scalar_size == 4 ? 6 : D::scalar_size == 8 ? 7 : 4;
  }

  template <class T> static void reset(T& list) { Access<T>::resize(list, 0); }

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& list) {
    using Element = typename Access<T>::Element;
    if constexpr (is_shared<S, Element>) {
      return write_sequence<typename S::Shared>(s, out, end, is_delimited<D>(s), Access<T>::data(list),
                                                Access<T>::size(list), writers<S, Element>);
    } else {
      return write_in_place(s, out, end, list);
    }
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& list) {
    if constexpr (is_shared<S, typename Access<T>::Element>)
      return read_sequence<typename S::Shared>(s, in, end, is_delimited<D>(s), &list, readers<S, T>);
    else return read_in_place(s, in, end, list);
  }

private:
  template <class S, class E> static constexpr bool is_block = Elements<D>::template is_block<S, E>();
  template <class S, class E>
  static constexpr bool is_shared = is_block<S, E> || !(Elements<D>::template is_run<S>() || std::is_same_v<E, bool>);

  template <class S, class E>
  static constexpr Limits limits{Bound, Over, least_size<D, S>(), charge_for(sizeof(E), least_size<D, S>())};

  template <class S> static constexpr Shape one = D::template shape<S::fast ? S::version : 1>;

  template <class S, class E> static constexpr auto for_writing() {
    if constexpr (is_block<S, E>) return BlockElements{nullptr, sizeof(E), one<S>.align, limits<S, E>};
    else
      return CalledElements<Writer<S>>{ByAddress<D, E>::template writer<S>, nullptr, sizeof(E), one<S>, limits<S, E>};
  }

  template <class S, class T, class E = typename Access<T>::Element> static constexpr auto for_reading() {
    if constexpr (is_block<S, E>) return BlockElements{&ListAt<T>::fill, sizeof(E), one<S>.align, limits<S, E>};
    else
      return CalledElements<Reader<S>>{ByAddress<D, E>::template reader<S>, &ListAt<T>::resize, sizeof(E), one<S>,
                                       limits<S, E>};
  }

  template <class S, class E> static constexpr auto writers = for_writing<S, E>();
  template <class S, class T> static constexpr auto readers = for_reading<S, T>();

  template <class S, class T> static ZD_NOINLINE Out write_in_place(S& s, Out out, Out end, const T& list) {
    using Element = typename Access<T>::Element;
    const size_t count = Access<T>::size(list);
    const bool delimited = is_delimited<D>(s);
    out = put_count(s, out, end, delimited, count, Bound);
    const Out body = out - 4;
    if (count > 0) {
      if constexpr (Elements<D>::template is_run<S>())
        out = reserve<D::template shape<S::version>.align>(s, out, end, Elements<D>::template size<S::version>(count));
      if constexpr (std::is_same_v<Element, bool>)
        out = Elements<D>::template write<bool>(s, out, end, list.begin(), count);
      else out = Elements<D>::template write<Element>(s, out, end, Access<T>::data(list), count);
    }
    return delimited ? close_length(s, body, out) : out;
  }

  template <class S, class T> static ZD_NOINLINE In read_in_place(S& s, In in, In end, T& list) {
    using Element = typename Access<T>::Element;
    const bool delimited = is_delimited<D>(s);
    uint32_t count = 0;
    if (ZD_UNLIKELY(!(in = open_collection(s, in, end, delimited, limits<S, Element>, count)))) return nullptr;
    if (count == 0) Access<T>::resize(list, 0);
    else if (ZD_UNLIKELY(!(in = read_elements(s, in, end, list, count)))) return nullptr;
    if (Bound && ZD_UNLIKELY(count > Bound)) Access<T>::resize(list, Bound);
    return delimited ? close_collection(s, in, end) : in;
  }

  template <class S, class T> static ZD_INLINE In read_elements(S& s, In in, In end, T& list, size_t count) {
    using Element = typename Access<T>::Element;
    if constexpr (Elements<D>::template is_run<S>()) {
      in = require(s, in, end, D::template shape<S::version>.align, Elements<D>::template size<S::version>(count));
      if (ZD_UNLIKELY(!in)) return nullptr;
    }
    Access<T>::resize(list, count);
    if constexpr (std::is_same_v<Element, bool>)
      return Elements<D>::template read<bool>(s, in, end, list.begin(), count);
    else return Elements<D>::template read<Element>(s, in, end, &list[0], count);
  }
};

}  // namespace zerodds::codec

#endif
