// The choices of a TopicType, whose defaults are those of the Fast DDS that it is compiled with.
#ifndef ZERODDS_FASTDDS_SETTINGS_HPP
#define ZERODDS_FASTDDS_SETTINGS_HPP

#include <fastcdr/config.h>
// Defines FASTDDS_VERSION_MAJOR from version 3 on, and FASTRTPS_VERSION_MAJOR before.
#include <fastdds/dds/topic/TopicDataType.hpp>

#include <zerodds/type_support.hpp>

// From 3.3 on, Fast DDS hands a TopicDataType the key that a dispose carries.
#if FASTDDS_VERSION_MAJOR * 100 + FASTDDS_VERSION_MINOR >= 303
#define ZD_FASTDDS_DECODES_KEYS 1
#else
#define ZD_FASTDDS_DECODES_KEYS 0
#endif

namespace zerodds {
namespace fastdds {

namespace vendor = ::eprosima::fastdds::dds;
#if FASTDDS_VERSION_MAJOR >= 3
namespace vendor_rtps = ::eprosima::fastdds::rtps;
#else
namespace vendor_rtps = ::eprosima::fastrtps::rtps;
#endif

struct Settings : classic::CodecOptions {
  Settings() { dialect = FASTCDR_VERSION_MAJOR < 2 ? FastCdr1 : FastCdr2; }

  // Programs lay out a key differently if an 8-byte member follows a smaller one, or if its ids are out of order.
  enum Keys {
    OfFastDds2,     // aligned as XCDR1, in the order of declaration
    OfFastDds3,     // aligned as XCDR2, in the order of the ids
    OfCyclone0_10,  // aligned as XCDR1, in the order of the ids
    OfCyclone11     // as OfFastDds2
  };
#if FASTDDS_VERSION_MAJOR >= 3
  Keys keys = OfFastDds3;
#else
  Keys keys = OfFastDds2;
#endif

  // The size of the largest payload, with its 4-byte header, or 0 for no limit.
  uint32_t max_payload_size = 0;
};

}  // namespace fastdds
}  // namespace zerodds

#endif
