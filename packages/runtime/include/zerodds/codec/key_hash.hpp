// The 16-byte key hash: the key itself if no key of the type can be longer, else its MD5.
#ifndef ZERODDS_CODEC_KEY_HASH_HPP
#define ZERODDS_CODEC_KEY_HASH_HPP

#include <zerodds/codec/body.hpp>
#include <zerodds/codec/md5.hpp>

namespace zerodds::codec {

inline constexpr size_t key_hash_size = 16, too_long = key_hash_size + 1;

// `from(at)` is where the longest flat key of a D ends, or anything past the hash's size.
template <class D> struct KeyEnd {
  static constexpr size_t from(size_t at) {
    constexpr Shape shape = D::template shape<2>;
    return shape.fixed ? aligned(at, shape.align) + shape.head : too_long;
  }
};

template <class D> constexpr size_t key_end(size_t at, size_t count = 1) {
  for (; count > 0 && at < too_long; --count) at = KeyEnd<D>::from(at);
  return at;
}

template <uint32_t Bound, Excess Over> struct KeyEnd<String<Bound, Over>> {
  static constexpr size_t from(size_t at) { return Bound && Bound < too_long ? aligned(at, 4) + 5 + Bound : too_long; }
};

template <uint32_t Bound, Excess Over> struct WideString;
template <uint32_t Bound, Excess Over> struct KeyEnd<WideString<Bound, Over>> {
  static constexpr size_t from(size_t at) {
    return Bound && Bound < too_long ? aligned(at, 4) + 4 + Bound * 2 : too_long;
  }
};

template <class D, uint32_t Bound, Excess Over> struct KeyEnd<Sequence<D, Bound, Over>> {
  static constexpr size_t from(size_t at) {
    return Bound && Bound < too_long ? key_end<D>(aligned(at, 4) + Sequence<D>::template shape<2>.head, Bound)
                                     : too_long;
  }
};

template <class D, size_t Count> struct KeyEnd<Array<D, Count>> {
  static constexpr size_t from(size_t at) {
    return key_end<D>(D::primitive_size ? at : aligned(at, 4) + 4, Count < too_long ? Count : too_long);
  }
};

template <class D> struct KeyEnd<OrDefault<D>> : KeyEnd<D> {};

template <class D, uint32_t Id> struct KeyEnd<Optional<D, Id>> {
  static constexpr size_t from(size_t at) { return key_end<D>(at + 1); }
};

template <class Native, class Parts> struct KeyEnd<Struct<Native, Parts>> {
  template <class... M> static constexpr size_t of(size_t at, List<M...>) {
    const size_t ends[] = {at, (at = key_end<typename M::InOrder>(at))...};
    return ends[sizeof...(M)];
  }

  static constexpr size_t from(size_t at) {
    return of(at, typename Struct<Native, Parts>::template MembersOf<Native, Part::FlatKey>{});
  }
};

template <class Native> struct KeyEnd<Union<Native>> {
  template <class... B> static constexpr size_t of(size_t at, List<B...>) {
    const size_t ends[] = {at, key_end<typename B::Value>(at)...};
    for (size_t end : ends) at = end > at ? end : at;
    return at;
  }

  static constexpr size_t from(size_t at) {
    at = key_end<typename Layout<Native>::Discriminator>(at);
    return Layout<Native>::discriminator_is_key ? at : of(at, typename Layout<Native>::Branches{});
  }
};

template <class T, class Native = typename T::_zd_native> constexpr bool has_key() {
  if constexpr (std::is_same_v<DescriptorOf<T>, Union<Native>>) return Layout<Native>::discriminator_is_key;
  else return KeyOf<typename Layout<Native>::template Members<Native>, KeyParts<>, false>::exists();
}

// All zeros for a type without a key.
template <class T> std::array<uint8_t, key_hash_size> key_hash_of([[maybe_unused]] const T& sample) {
  constexpr Format format{Encoding::PlainCdr2, true, Dialect::Standard};
  std::array<uint8_t, key_hash_size> hash{};
  if constexpr (!has_key<T>()) {
    return hash;
  } else if constexpr (key_end<DescriptorOf<T>>(0) <= key_hash_size) {
    write_general<Part::FlatKey>(sample, hash.data(), hash.size(), format);
    return hash;
  } else {
    uint8_t usual[256];
    const size_t size = write_general<Part::FlatKey>(sample, nullptr, 0, format, true);
    std::vector<uint8_t> large(size > sizeof usual ? size : 0);
    uint8_t* bytes = large.empty() ? usual : large.data();
    return md5(bytes, write_general<Part::FlatKey>(sample, bytes, size, format));
  }
}

}  // namespace zerodds::codec

#endif
