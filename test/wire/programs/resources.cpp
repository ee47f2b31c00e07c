// Time, heap and stack stay in proportion to the sample, and no value is lost or taken from the target's old contents.
#include <cmath>
#include <memory>
#include <pthread.h>

#include "harness.hpp"
#include "resources.hpp"

namespace native = zd_native::res;
using namespace zerodds::wire;

template <class T, class Sent> WireResult send(const Sent& sent, T& received, WireOptions options = {}) {
  const Bytes payload = serialize(sent);
  return try_deserialize_into(received, payload.data(), payload.size(), options);
}

void nan_keys() {
  current_case = "NaN as a key";
  native::Loose loose;
  for (double level : {1.0, std::nan(""), 2.0, -std::nan("1")}) loose.by_level[level] = 3;
  res::Trimmed trimmed;
  CHECK(loose.by_level.size() == 3 && send(loose, trimmed));
  CHECK(trimmed.by_level.size() == 2 && trimmed.by_level.find_element(std::nan("")));
  const char* const two_nans = "02000000000000000000f87f01000000010000000000f87f02000000";
  expect_rejected<native::Loose>(from_hex((std::string("1c000000") + two_nans).c_str()), xcdr2_le, "same key");
}

// A map's index finds a key in constant time if the hashes spread.
template <class MakeKey> void expect_hashes_spread(MakeKey key_of) {
  std::vector<bool> is_taken(1024);
  size_t taken = 0;
  for (int i = 0; i < 1024; ++i) {
    zerodds::Hasher hasher(1);
    hasher.add(key_of(i));
    auto slot = is_taken[hasher.result() % is_taken.size()];
    taken += !slot;
    slot = true;
  }
  CHECK(taken > 512);
}

native::Nest nest_of(int number) {
  native::Nest nest;
  nest.inner[number] = number;
  return nest;
}

void awkward_keys() {
  current_case = "keys that hold a NaN or a map";
  expect_hashes_spread([](int i) { return native::Spot{std::nan(""), i}; });
  expect_hashes_spread(nest_of);
  native::BySpot by_spot;
  native::ByNest by_nest;
  for (int i = 0; i < 100; ++i) by_spot.entries[{std::nan(""), i}] = by_nest.entries[nest_of(i)] = i;
  res::BySpot received;
  CHECK(send(by_spot, received) && received.entries.size() == 100);
  expect_round_trips(by_nest);
}

void memory_allowance() {
  current_case = "the memory allowance";
  native::Items items;
  items.items.assign(110, {7});
  native::GrownItems grown;
  const WireResult refused = send(items, grown);
  CHECK(!refused && strstr(refused.fault, "memory_allowance") && grown.items.empty());
  WireOptions options;
  for (uint64_t allowance : {uint64_t{2} << 20, UINT64_MAX}) {
    options.memory_allowance = allowance;
    CHECK(send(items, grown, options) && grown.items.size() == 110 && grown.items[109].id == 7);
  }
}

// A Frame is larger than the stack that this runs on.
void* large_samples(void*) {
  current_case = "samples larger than the stack";
  const auto album = std::make_unique<native::Album>(), copy = std::make_unique<native::Album>();
  album->first.pixels[399999] = 7;
  album->by_id.insert(1, album->first);
  album->by_frame.insert(album->first, 2);
  album->frames.resize(1);
  album->cover = new native::Frame(album->first);
  album->latest.picture(album->first);
  const auto classic = std::make_unique<res::Album>(), classic_copy = std::make_unique<res::Album>();
  CHECK(send(*album, *classic));
  *classic_copy = *classic;
  CHECK(send(*classic_copy, *copy) && *copy == *album);
  *copy = *album;
  *album = std::move(*copy);
  CHECK(album->cover->pixels[399999] == 7);
  CHECK(send(native::EmptyAlbum{1}, *album) && album->first.pixels[399999] == 0 && !album->cover);
  return nullptr;
}

void on_small_stack(void* (*work)(void*)) {
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 256 << 10);
  CHECK(pthread_create(&thread, &attributes, work, nullptr) == 0 && pthread_join(thread, nullptr) == 0);
}

void zeros_in_strings() {
  current_case = "zeros in strings";
  const std::string text("ab\0cd", 5);
  const native::Text sent{text, text, {text, std::string(80, 0)}};
  res::Text classic;
  native::Text back;
  CHECK(send(sent, classic) && classic.narrow.length() == 5 && send(classic, back) && back == sent);
}

template <class T> void expect_unknown_cases_default(T received) {
  native::Newer newer{{}, {{}, {}}, {}, 42};
  newer.one.real(1.5);
  newer.many[0].real(2.5);
  newer.many[1].whole(3);
  newer.by_id.real(4.5);
  native::Tolerant expected{{}, {{}, {}}, {}, 42}, actual;
  expected.many[1].whole(3);
  CHECK(send(newer, received) && send(received, actual) && actual == expected);
}

void unknown_union_cases() {
  current_case = "USE_DEFAULT on a union";
  native::Tolerant used{{}, {{}}, {}, 1};
  used.one.whole(1);
  used.many[0].whole(1);
  used.by_id.whole(1);
  expect_unknown_cases_default(native::Tolerant());
  expect_unknown_cases_default(used);
  expect_unknown_cases_default(zerodds::classic::Conv<res::Tolerant>::from_native(used));
}

void results_in_place_of_exceptions() {
  current_case = "the try_ functions";
  const native::Item item{7};
  std::uint8_t buffer[12];
  CHECK(try_serialized_size(item).size == 12 && try_serialize_into(item, buffer, 12).size == 12);
  CHECK_TEXT(try_serialize_into(item, buffer, 11).fault, "the buffer is too small");
  native::Item target;
  const Bytes cut = from_hex("000900000800000007000000");
  const WireResult result = try_deserialize_into(target, cut.data(), cut.size());
  CHECK(!result.ok() && strstr(result.fault, "impossible length") && result.size == 0);
}

int main() {
  nan_keys();
  awkward_keys();
  memory_allowance();
  on_small_stack(large_samples);
  zeros_in_strings();
  unknown_union_cases();
  results_in_place_of_exceptions();
  return failures();
}
