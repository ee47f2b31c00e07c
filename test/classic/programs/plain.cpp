// Under --plain-structs a struct is an aggregate, and whatever the runtime makes still has its defaults.
#include <check.hpp>

#include "depot.hpp"

using namespace depot;
static_assert(std::is_trivially_default_constructible_v<Size> && std::is_aggregate_v<Parcel>);

bool has_defaults(const Size& size) { return size.width == 0 && size.height == 3 && size.grade == GOOD; }

int main() {
  const Size listed = {1, 2, POOR};
  CHECK(listed.height == 2 && Size().height == 0);

  const Express_var express = ExpressTypeSupport::create_data();
  const Parcel_var parcel = ParcelTypeSupport::create_data();
  SizeSeq sizes;
  sizes.length(2);
  CHECK(has_defaults(express.in()) && express->fee == 1.5 && has_defaults(parcel->sizes[1]));
  CHECK(has_defaults(sizes[1]) && has_defaults(Slot().size()) && has_defaults(Size_var().inout()));

  // The payload of an older version, which has only the width.
  const uint8_t older[] = {0, 9, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0};
  CHECK(has_defaults(zerodds::wire::deserialize<Size>(older, sizeof older)));

  const std::string longest(600, 'x');
  Parcel roomy = {"label", "note", {}, {}, {}, {}, {}, {}, {}, new Size(listed)};
  roomy.remarks.length(1);
  strcpy(roomy.note, longest.c_str());
  strcpy(roomy.remarks[0], longest.c_str());
  roomy.sizes[0] = roomy.sizes[1] = listed;
  const auto payload = zerodds::wire::serialize(roomy);
  CHECK(zerodds::wire::deserialize<Parcel>(payload.data(), payload.size()) == roomy && roomy.note == longest);
  using Conv = zerodds::classic::Conv<Parcel>;
  CHECK(Conv::from_native(Conv::to_native(roomy)) == roomy);
  return failures();
}
