// Our codec, on native or classic types by -DNAMESPACE. With -DWRITE_SAMPLES, it writes the samples instead.
#include "driver.hpp"
#include "samples.hpp"
#ifdef WRITE_SAMPLES
#include "values.hpp"
#endif

using zerodds::wire::Encoding;

template <class T> struct Ours {
  using Sample = T;
  using Support = dds::topic::topic_type_support<T>;
  Encoding encoding;
  bool big_endian;

  explicit Ours(const Case& which)
      : encoding(which.version == 1 ? Encoding::PlainCdr1 : Encoding::PlainCdr2),
        big_endian(which.swapped != zerodds::codec::host_is_big_endian) {
    // The choices stay run-time values, as they are for the peers.
    keep(this);
  }

  size_t encode(const T& sample, Bytes& out) {
    return Support::encode_into(sample, out.data(), out.size(), encoding, big_endian);
  }
  void decode(T& sample, Bytes& bytes) {
    Support::decode_into(sample, bytes.data(), bytes.size(), encoding, big_endian);
  }
  void encode_fresh(const T& sample) { keep(Support::encode(sample, encoding, big_endian).data()); }

  void decode_fresh(Bytes& bytes) {
    const T sample = Support::decode(bytes.data(), bytes.size(), encoding, big_endian);
    keep(&sample);
  }
};

template <class T> void write_samples(const Case& which, const std::vector<T>& values) {
  const Ours<T> codec(which);
  for (unsigned i = 0; i < sample_count; ++i) {
    const Bytes bytes = Ours<T>::Support::encode(values[i], codec.encoding, codec.big_endian);
    std::ofstream(which.file(i), std::ios::binary).write(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  }
}

template <class Classic> void measure_conversion(const Case& which) {
  using Conv = zerodds::classic::Conv<Classic>;
  std::vector<Bytes> bytes = read_samples(which);
  Classic samples[sample_count];
  for (unsigned i = 0; i < sample_count; ++i) Ours<Classic>(which).decode(samples[i], bytes[i]);
  measure(which, "convert", [&](unsigned i) {
    const auto native = Conv::to_native(samples[i]);
    keep(&native);
  });
}

void measure_memcpy(const Case& which) {
  const std::vector<Bytes> bytes = read_samples(which);
  Bytes out(bytes[0].size());
  measure(which, "memcpy", [&](unsigned i) { keep(std::memcpy(out.data(), bytes[i].data(), out.size())); });
}

int main() {
#ifdef WRITE_SAMPLES
#define RUN(name, version, swapped) write_samples(Case{#name, version, swapped}, values_of_##name());
#else
#define RUN(name, version, swapped)                                       \
  {                                                                       \
    const Case which{#name, version, swapped};                            \
    run(which, Ours<NAMESPACE::name>(which));                             \
    if (version == 2 && !swapped) measure_conversion<bench::name>(which); \
    if (std::strcmp(#name, "Blob") == 0) measure_memcpy(which);           \
  }
#endif
  FOR_EACH_CASE(RUN)
}
