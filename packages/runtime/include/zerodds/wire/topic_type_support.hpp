// What a program asks of one type. Bodies have no encapsulation header.
#ifndef ZERODDS_WIRE_TOPIC_TYPE_SUPPORT_HPP
#define ZERODDS_WIRE_TOPIC_TYPE_SUPPORT_HPP

#include <zerodds/codec/body.hpp>
#include <zerodds/codec/type_objects.hpp>

namespace zerodds::wire {

// For every generated struct and union. Each `try_` function gives a failure as its result, where its namesake throws.
template <class T> struct topic_type_support {
private:
  using Layout = codec::Layout<typename T::_zd_native>;
  using Object = typename Layout::Object;
  using Bytes = codec::Deferred<T, std::vector<uint8_t>>;
  using KeyHashBytes = codec::Deferred<T, codec::KeyHashBytes>;
  using TypeHash = codec::Deferred<T, std::array<uint8_t, 14>>;
  using Compiled = codec::Compiled<T>;
  using Keys = codec::Keys<Layout::key_hash != codec::KeyHash::none>;

public:
  static const char* type_name() { return is_ros() ? Layout::ros_name : Access<T>::name(); }
  static constexpr bool is_ros() { return Layout::is_ros; }
  static constexpr const char* ros_type_hash() { return Layout::ros_hash; }
  static constexpr Extensibility extensibility() { return Layout::extensibility; }
  static constexpr Encoding default_encoding() { return Layout::default_encoding; }
  static constexpr bool allows(Encoding encoding) {
    return codec::is_xcdr2(encoding) ? Layout::allows_xcdr2 : Layout::allows_xcdr1;
  }

  static ZD_INLINE WireResult try_serialized_size(const T& sample, Encoding encoding, WireOptions options = {}) {
    return codec::count_body(Compiled::routines, &sample, encoding, options);
  }

  static ZD_INLINE size_t serialized_size(const T& sample, Encoding encoding, WireOptions options = {}) {
    return codec::count_body(Compiled::routines, &sample, encoding, options).or_throw();
  }

  // These two allocate nothing.
  static ZD_INLINE WireResult try_encode_into(const T& sample, uint8_t* out, size_t capacity, Encoding encoding,
                                              bool big_endian, WireOptions options = {}) {
    return codec::write_body(Compiled::routines, &sample, out, capacity, encoding, big_endian, options);
  }

  static ZD_INLINE size_t encode_into(const T& sample, uint8_t* out, size_t capacity, Encoding encoding,
                                      bool big_endian, WireOptions options = {}) {
    return codec::write_body(Compiled::routines, &sample, out, capacity, encoding, big_endian, options).or_throw();
  }

  // These two reuse the sample's storage. After a failure the sample is valid, with a mix of old and new values.
  static ZD_INLINE WireResult try_decode_into(T& sample, const uint8_t* data, size_t size, Encoding encoding,
                                              bool big_endian, WireOptions options = {}) {
    return codec::read_body(Compiled::routines, &sample, data, size, encoding, big_endian, options);
  }

  static ZD_INLINE void decode_into(T& sample, const uint8_t* data, size_t size, Encoding encoding, bool big_endian,
                                    WireOptions options = {}) {
    codec::read_body(Compiled::routines, &sample, data, size, encoding, big_endian, options).or_throw();
  }

  static ZD_INLINE Bytes encode(const T& sample, Encoding encoding = default_encoding(), bool big_endian = false,
                                WireOptions options = {}) {
    Bytes bytes(serialized_size(sample, encoding, options));
    encode_into(sample, bytes.data(), bytes.size(), encoding, big_endian, options);
    return bytes;
  }

  static ZD_INLINE T decode(const uint8_t* data, size_t size, Encoding encoding, bool big_endian,
                            WireOptions options = {}) {
    T sample;
    decode_into(sample, data, size, encoding, big_endian, options);
    return sample;
  }

  // Gives every member its default, in place.
  static void reset(T& sample) { Compiled::routines.reset(&sample); }

  // The key members alone, as a dispose or unregister message carries them. A type without a key has no bytes.

  static constexpr bool is_keyed() { return Layout::key_hash != codec::KeyHash::none; }
  static constexpr bool key_fits_hash() { return Layout::key_hash != codec::KeyHash::md5; }

  // A null `out` only counts.
  static WireResult try_encode_key_into(const T& sample, uint8_t* out, size_t capacity, Encoding encoding,
                                        bool big_endian, KeyForm form, WireOptions options = {}) {
    return Keys::write(Compiled::routines, &sample, out, capacity, encoding, big_endian, form, options);
  }

  // Leaves the other members as they are.
  static WireResult try_decode_key_into(T& sample, const uint8_t* data, size_t size, Encoding encoding, bool big_endian,
                                        KeyForm form, WireOptions options = {}) {
    return Keys::read(Compiled::routines, &sample, data, size, encoding, big_endian, form, options);
  }

  // All zeros for a type without a key.
  static WireResult try_key_hash(const T& sample, KeyHashBytes& hash) {
    hash = {};
    return Keys::hash(Compiled::routines, &sample, hash);
  }

  static Bytes encode_key(const T& sample, Encoding encoding = default_encoding(), bool big_endian = false,
                          WireOptions options = {}, KeyForm form = KeyForm::WithHeaders) {
    Bytes bytes(try_encode_key_into(sample, nullptr, 0, encoding, big_endian, form, options).or_throw());
    try_encode_key_into(sample, bytes.data(), bytes.size(), encoding, big_endian, form, options).or_throw();
    return bytes;
  }

  static T decode_key(const uint8_t* data, size_t size, Encoding encoding, bool big_endian, WireOptions options = {},
                      KeyForm form = KeyForm::WithHeaders) {
    T sample = T();
    zerodds::start(sample);
    try_decode_key_into(sample, data, size, encoding, big_endian, form, options).or_throw();
    return sample;
  }

  static KeyHashBytes key_hash(const T& sample) {
    KeyHashBytes hash;
    try_key_hash(sample, hash).or_throw();
    return hash;
  }

  static TypeHash minimal_hash() { return codec::hash_of<Object, TypeHash>(0); }
  static TypeHash complete_hash() { return codec::hash_of<Object, TypeHash>(1); }
  static const uint8_t* type_object() { return codec::bytes_of<Object>().data; }
  static size_t type_object_len() { return codec::bytes_of<Object>().size; }
  static size_t type_object_dependency_count() { return codec::object_closure<Object>().size() - 1; }
  static const uint8_t* type_object_dependency(size_t i) { return dependency(i).data; }
  static size_t type_object_dependency_len(size_t i) { return dependency(i).size; }

private:
  static codec::TypeObjectBytes dependency(size_t i) {
    return i < type_object_dependency_count() ? codec::object_closure<Object>()[i + 1] : codec::TypeObjectBytes{};
  }
};

}  // namespace zerodds::wire

#endif
