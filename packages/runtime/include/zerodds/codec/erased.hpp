// The C++17 side of type_support.hpp.
#ifndef ZERODDS_CODEC_ERASED_HPP
#define ZERODDS_CODEC_ERASED_HPP

#include <zerodds/type_support.hpp>
#include <zerodds/wire.hpp>

namespace zerodds::codec {

template <class T> class Erased final : public type_support::Codec {
public:
  static const Codec& instance() {
    static const Erased only{};
    return only;
  }

  Facts facts() const override {
    bool fits = true;
    if constexpr (has_key<T>()) fits = key_end<DescriptorOf<T>>(0) <= key_hash_size;
    return {Support::type_name(), sizeof(T), static_cast<int>(Support::extensibility()), has_key<T>(), fits};
  }

  void* create() const override { return new T(); }
  void destroy(void* sample) const override { delete static_cast<T*>(sample); }

  void hand_over(void* from, void* to) const override {
    // A swap would copy arrays three times, once to the stack.
    if constexpr (std::is_trivially_copyable_v<T> || sizeof(T) > 4096) as_sample(to) = as_sample(from);
    else std::swap(as_sample(to), as_sample(from));
  }

  size_t size(const void* sample, classic::Format format) const override {
    return encapsulation_size +
           aligned(Support::serialized_size(as_sample(sample), encoding(format), dialect(format)), 4);
  }

  size_t write(const void* sample, uint8_t* out, size_t capacity, classic::Format format) const override {
    if (capacity < encapsulation_size) raise(Fault::buffer_full, 0);
    const size_t room = capacity / 4 * 4 - encapsulation_size;
    const size_t body = Support::encode_into(as_sample(sample), out + encapsulation_size, room, encoding(format),
                                             format.big_endian, dialect(format));
    return encapsulate(out, body, encoding(format), format.big_endian, Support::extensibility());
  }

  void read(void* sample, const uint8_t* data, size_t size, classic::Format format) const override {
    wire::deserialize_into(as_sample(sample), data, size, dialect(format));
  }

  size_t write_key([[maybe_unused]] const void* sample, [[maybe_unused]] uint8_t* out, [[maybe_unused]] size_t capacity,
                   [[maybe_unused]] classic::Format format) const override {
    if constexpr (has_key<T>())
      return write_general<Part::FlatKey>(as_sample(sample), out, capacity, general(format), !out);
    else return 0;
  }

  void read_key(void* sample, [[maybe_unused]] const uint8_t* data, [[maybe_unused]] size_t size,
                [[maybe_unused]] classic::Format format, [[maybe_unused]] bool flat) const override {
    as_sample(sample) = zerodds::pristine<T>();
    if constexpr (has_key<T>()) {
      if (flat) read_general<Part::FlatKey>(as_sample(sample), data, size, general(format));
      else read_general<Part::Key>(as_sample(sample), data, size, general(format));
    }
  }

private:
  using Support = ::dds::topic::topic_type_support<T>;

  static T& as_sample(void* sample) { return *static_cast<T*>(sample); }
  static const T& as_sample(const void* sample) { return *static_cast<const T*>(sample); }
  static Encoding encoding(classic::Format format) {
    return format.version == classic::Xcdr2 ? Encoding::PlainCdr2 : Encoding::PlainCdr1;
  }
  static Dialect dialect(classic::Format format) { return format.fast_dds ? Dialect::FastDds : Dialect::Standard; }
  static Format general(classic::Format format) { return {encoding(format), format.big_endian, dialect(format)}; }
};

}  // namespace zerodds::codec

#endif
