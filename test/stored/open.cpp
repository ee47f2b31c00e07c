// Opens each sample of the file that is its argument, as a native and as a classic type, and prints how many there
// were. With -DNO_ROS2, the types were generated with --no-ros2.
#include <fstream>

#include "harness.hpp"
#include "values.hpp"

using zerodds::wire::WideStrings;
using zerodds::wire::WireOptions;

template <class Native> struct ClassicOf;
template <> struct ClassicOf<zd_native::kept::Record> { using Type = kept::Record; };
template <> struct ClassicOf<zd_native::kept::Wide> { using Type = kept::Wide; };
template <> struct ClassicOf<zd_native::kept::Blob> { using Type = kept::Blob; };
template <> struct ClassicOf<zd_native::gauge_msgs::msg::Report> { using Type = gauge_msgs::msg::Report; };
template <> struct ClassicOf<zd_native::gauge_msgs::msg::Label> { using Type = gauge_msgs::msg::Label; };

struct StoredSample {
  std::string name{}, version{}, dialect{}, hex{};

  bool is_fast_dds() const { return dialect == "FastDds"; }

  // Whether its wide string is in a form that is no longer the usual one.
  bool needs_upgrade_step() const {
#ifndef NO_ROS2
    if (name == "Label") return version == "xcdr1";
#endif
    return (name == "Wide" || name == "Label") && is_fast_dds();
  }
};

template <class T> void expect_opens(const StoredSample& stored, const T& value) {
  const Bytes payload = from_hex(stored.hex.c_str());
  WireOptions options(stored.is_fast_dds() ? Dialect::FastDds : Dialect::Standard);
  T sample;
  if (stored.needs_upgrade_step()) {
    expect(!zerodds::wire::try_deserialize_into(sample, payload.data(), payload.size(), options), "is misread");
    options.wide_strings = WideStrings::Utf16Bytes;
  }
  const auto result = zerodds::wire::try_deserialize_into(sample, payload.data(), payload.size(), options);
  expect(result && sample == value, "does not open:", stored.hex);
}

int main(int, char** arguments) {
  std::ifstream file(arguments[1]);
  int opened = 0;
  for (StoredSample stored; file >> stored.name >> stored.version >> stored.dialect >> stored.hex;) {
    each_value([&](const char* name, const auto& value) {
      if (name != stored.name) return;
      using Classic = typename ClassicOf<std::decay_t<decltype(value)>>::Type;
      current_case = name;
      expect_opens(stored, value);
      expect_opens(stored, zerodds::classic::Conv<Classic>::from_native(value));
      ++opened;
    });
  }
  printf("%d opened", opened);
  return failures();
}
