// The codec, as programs call it. It is C++17.
#ifndef ZERODDS_WIRE_HPP
#define ZERODDS_WIRE_HPP

#include <zerodds/codec/encapsulation.hpp>
#include <zerodds/codec/key_hash.hpp>
#include <zerodds/codec/type_objects.hpp>

namespace dds::topic {

// For every generated struct and union, native or classic. Bodies have no encapsulation header.
// The entries are inlined, so that a call with a constant encoding compiles only that one.
template <class T> struct topic_type_support {
private:
  using Encoding = ::zerodds::wire::Encoding;
  using Dialect = ::zerodds::wire::Dialect;
  using Part = ::zerodds::codec::Part;
  using Layout = ::zerodds::codec::Layout<typename T::_zd_native>;
  using Object = typename Layout::Object;

public:
  static ZD_INLINE std::vector<std::uint8_t> encode(const T& sample, Encoding encoding = Encoding::PlainCdr2,
                                                    bool big_endian = false, Dialect dialect = Dialect::Standard) {
    std::vector<std::uint8_t> bytes(serialized_size(sample, encoding, dialect));
    encode_into(sample, bytes.data(), bytes.size(), encoding, big_endian, dialect);
    return bytes;
  }

  // Gives the number of bytes written, and allocates nothing.
  static ZD_INLINE std::size_t encode_into(const T& sample, std::uint8_t* out, std::size_t capacity, Encoding encoding,
                                           bool big_endian, Dialect dialect = Dialect::Standard) {
    return ::zerodds::codec::write_body(::zerodds::codec::writers_of<T, false>, &sample, out, capacity,
                                        {encoding, big_endian, dialect});
  }

  static ZD_INLINE std::size_t serialized_size(const T& sample, Encoding encoding,
                                               Dialect dialect = Dialect::Standard) {
    return ::zerodds::codec::write_body(::zerodds::codec::writers_of<T, true>, &sample, nullptr, 0,
                                        {encoding, ::zerodds::codec::host_is_big_endian, dialect});
  }

  static ZD_INLINE T decode(const std::uint8_t* data, std::size_t size, Encoding encoding, bool big_endian,
                            Dialect dialect = Dialect::Standard) {
    T sample;
    decode_into(sample, data, size, encoding, big_endian, dialect);
    return sample;
  }

  // Reuses the sample's storage. After a failure the sample is valid, with a mix of old and new values.
  static ZD_INLINE void decode_into(T& sample, const std::uint8_t* data, std::size_t size, Encoding encoding,
                                    bool big_endian, Dialect dialect = Dialect::Standard) {
    ::zerodds::codec::read_body(::zerodds::codec::readers_of<T>, &sample, data, size, {encoding, big_endian, dialect});
  }

  // The key members alone, as a dispose or unregister message carries them. Empty for a type without a key.
  template <Part Which = Part::Key>
  static std::vector<std::uint8_t> encode_key(const T& sample, Encoding encoding = Encoding::PlainCdr2,
                                              bool big_endian = false, Dialect dialect = Dialect::Standard) {
    if (!is_keyed()) return {};
    const ::zerodds::codec::Format chosen{encoding, big_endian, dialect};
    std::vector<std::uint8_t> bytes(::zerodds::codec::write_general<Which>(sample, nullptr, 0, chosen, true));
    ::zerodds::codec::write_general<Which>(sample, bytes.data(), bytes.size(), chosen);
    return bytes;
  }

  template <Part Which = Part::Key>
  static T decode_key(const std::uint8_t* data, std::size_t size, Encoding encoding, bool big_endian,
                      Dialect dialect = Dialect::Standard) {
    T sample;
    if (is_keyed()) ::zerodds::codec::read_general<Which>(sample, data, size, {encoding, big_endian, dialect});
    return sample;
  }

  static const char* type_name() { return ::zerodds::Access<T>::name(); }
  static constexpr bool is_keyed() { return ::zerodds::codec::has_key<T>(); }
  static constexpr ::zerodds::wire::Extensibility extensibility() { return Layout::extensibility; }
  static std::array<std::uint8_t, 16> key_hash(const T& sample) { return ::zerodds::codec::key_hash_of(sample); }

  static std::array<std::uint8_t, 14> minimal_hash() { return ::zerodds::codec::hash_of<Object>(0); }
  static std::array<std::uint8_t, 14> complete_hash() { return ::zerodds::codec::hash_of<Object>(1); }
  static const std::uint8_t* type_object() { return ::zerodds::codec::bytes_of<Object>().data; }
  static std::size_t type_object_len() { return ::zerodds::codec::bytes_of<Object>().size; }
  static std::size_t type_object_dependency_count() { return ::zerodds::codec::object_closure<Object>().size() - 1; }
  static const std::uint8_t* type_object_dependency(std::size_t i) { return dependency(i).data; }
  static std::size_t type_object_dependency_len(std::size_t i) { return dependency(i).size; }

private:
  static ::zerodds::codec::TypeObjectBytes dependency(std::size_t i) {
    return i < type_object_dependency_count() ? ::zerodds::codec::object_closure<Object>()[i + 1]
                                              : ::zerodds::codec::TypeObjectBytes{};
  }
};

}  // namespace dds::topic

namespace zerodds::wire {

// A sample with its encapsulation header, as DDS payloads and ROS 2 bags have it.
template <class T>
std::vector<uint8_t> serialize(const T& sample, Encoding encoding = Encoding::PlainCdr2, bool big_endian = false,
                               Dialect dialect = Dialect::Standard) {
  using Support = ::dds::topic::topic_type_support<T>;
  const size_t size = Support::serialized_size(sample, encoding, dialect);
  std::vector<uint8_t> bytes(codec::encapsulation_size + codec::aligned(size, 4));
  Support::encode_into(sample, bytes.data() + codec::encapsulation_size, size, encoding, big_endian, dialect);
  codec::encapsulate(bytes.data(), size, encoding, big_endian, Support::extensibility());
  return bytes;
}

template <class T>
void deserialize_into(T& sample, const uint8_t* data, size_t size, Dialect dialect = Dialect::Standard) {
  using Support = ::dds::topic::topic_type_support<T>;
  const codec::Payload payload = codec::open_payload(data, size, Support::extensibility());
  Support::decode_into(sample, payload.body, payload.size, payload.encoding, payload.big_endian, dialect);
}

template <class T> T deserialize(const uint8_t* data, size_t size, Dialect dialect = Dialect::Standard) {
  T sample;
  wire::deserialize_into(sample, data, size, dialect);
  return sample;
}

}  // namespace zerodds::wire

#endif
