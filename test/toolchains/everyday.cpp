// What a program does with its types every day, in a form that builds in every standard, with or without exceptions.
#include <stdio.h>

#include "everyday.hpp"

static int failures = 0;

static void expect(bool holds, const char* what) {
  if (!holds) failures += printf("wrong: %s\n", what) > 0;
}

static shop::Offer make_offer() {
  shop::Item item;
  item.id = 7;
  item.name = "tea";
  item.wide_name = L"th\u00e9";
  item.marks = shop::fresh | shop::cheap;
  item.stock[1][2] = 1.5f;
  item.tags.length(1);
  item.tags[0] = "green";
  item.prices.insert("box", 250);
  item.weight = 0.25;

  zerodds::classic::Sequence<shop::Item> bundle;
  bundle.length(2);
  bundle[1] = item;
  shop::Offer offer;
  offer.bundle(bundle);
  return offer;
}

static void use_classic_types(const shop::Offer& offer) {
  shop::Offer_var copy = new shop::Offer(offer);
  expect(copy.in() == offer, "a copy is equal");
  expect(copy->bundle()[0].shelf == 3, "a member starts at its default");
  copy->cents(5);
  expect(copy.in() != offer && copy->_d() == shop::small_size, "a setter selects its case");
}

#if __cplusplus >= 201703L
static void use_the_codec(const shop::Offer& offer, zerodds::wire::Encoding encoding, bool big_endian) {
  namespace wire = zerodds::wire;
  std::vector<uint8_t> payload;
  expect(wire::try_serialize(offer, payload, encoding, big_endian).ok(), "a sample is written");

  zd_native::shop::Offer native;
  expect(wire::try_deserialize_into(native, payload.data(), payload.size()).ok(), "a payload is read");
  expect(native.bundle()[1].name == "tea" && *native.bundle()[1].weight == 0.25, "the values arrive");
  expect(zerodds::classic::Conv<shop::Offer>::from_native(native) == offer, "all of them arrive");
  expect(!wire::try_deserialize_into(native, payload.data(), payload.size() / 2).ok(), "half a payload is refused");
}
#endif

int main() {
  const shop::Offer offer = make_offer();
  use_classic_types(offer);
  printf("types");
#if __cplusplus >= 201703L
  use_the_codec(offer, zerodds::wire::Encoding::PlainCdr1, true);
  use_the_codec(offer, zerodds::wire::Encoding::PlainCdr2, false);
  printf(" and codec");
#endif
  return failures;
}
