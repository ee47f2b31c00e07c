// C++03, built with -fno-exceptions.
#include <zerodds/type_support.hpp>

#include "check.hpp"
#include "sample.hpp"

using namespace zerodds::classic;

int main() {
  std::vector<uint8_t> payload;
  UserDataType sample;
  CHECK(try_serialize(udds_sample(), payload).ok() && try_serialized_size(udds_sample()).size == payload.size());
  CHECK(try_deserialize_into(sample, &payload[0], payload.size()).ok() && sample == udds_sample());
  puts(try_deserialize_into(sample, &payload[0], 6).fault);
  puts(try_serialize_into(udds_sample(), &payload[0], payload.size() - 4).fault);
  return failures();
}
