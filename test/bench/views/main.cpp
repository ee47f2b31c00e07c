// Times a checked view and one read of each element, beside FlatBuffers' verifier and the same reads.
// Prints "CASE SIDE SECONDS" for each round. Both sides must first give the same sum.
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "samples.view.hpp"
#include "samples_generated.h"

using Bytes = std::vector<std::uint8_t>;
using zerodds::wire::deserialize;
using zerodds::wire::Encoding;
using zerodds::wire::serialize;
namespace native = zd_native::bench;
namespace view = zd_view::bench;

constexpr unsigned element_count = 100, sample_count = 4;

// The same values in both formats. Samples with other string lengths take turns, so that no branch is learnt.
struct Sample {
  Bytes xcdr[2], flat;
};

static std::string some_text(size_t shortest, size_t longest) {
  static std::uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return std::string(shortest + (state >> 33) % (longest - shortest + 1), 's');
}

template <class Native, class Root>
static Sample sample_of(const Native& value, flatbuffers::FlatBufferBuilder& builder, Root root) {
  builder.Finish(root);
  return {{serialize(value, Encoding::PlainCdr1), serialize(value, Encoding::PlainCdr2)},
          Bytes(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize())};
}

static Sample make_poses() {
  native::Poses poses;
  flatbuffers::FlatBufferBuilder builder;
  std::vector<flatbuffers::Offset<flat::Pose>> items;
  for (unsigned i = 1; i <= element_count; ++i) {
    poses.items.push_back({i, some_text(3, 24), {i * 0.5, 2, 3}, {0, 0, 0, 1}});
    const flat::Vec3 position(i * 0.5, 2, 3);
    const flat::Quat orientation(0, 0, 0, 1);
    items.push_back(flat::CreatePoseDirect(builder, i, poses.items.back().frame.c_str(), &position, &orientation));
  }
  return sample_of(poses, builder, flat::CreatePosesDirect(builder, &items));
}

static Sample make_pairs() {
  native::Pairs pairs;
  flatbuffers::FlatBufferBuilder builder;
  std::vector<flatbuffers::Offset<flat::Pair>> items;
  for (unsigned i = 0; i < element_count; ++i) {
    const native::Pair pair{some_text(3, 24), some_text(5, 60)};
    pairs.items.push_back(pair);
    items.push_back(flat::CreatePairDirect(builder, pair.name.c_str(), pair.text.c_str()));
  }
  return sample_of(pairs, builder, flat::CreatePairsDirect(builder, &items));
}

template <std::uint32_t Side> static Sample make_image() {
  const Bytes pixels(Side * Side, 7);
  const native::Image image{1, some_text(3, 24), Side, Side, {pixels.begin(), pixels.end()}};
  flatbuffers::FlatBufferBuilder builder;
  return sample_of(image, builder, flat::CreateImageDirect(builder, 1, image.frame.c_str(), Side, Side, &pixels));
}

template <class Root> static const Root& verified(const Bytes& bytes) {
  flatbuffers::Verifier verifier(bytes.data(), bytes.size());
  if (!verifier.VerifyBuffer<Root>(nullptr)) std::abort();
  return *flatbuffers::GetRoot<Root>(bytes.data());
}

#define READER __attribute__((noinline)) static double

READER view_poses(const Bytes& bytes) {
  double sum = 0;
  for (const auto& pose : deserialize<view::Poses>(bytes.data(), bytes.size()).items) sum += pose.position.x;
  return sum;
}

READER flat_poses(const Bytes& bytes) {
  double sum = 0;
  for (const auto* pose : *verified<flat::Poses>(bytes).items()) sum += pose->position()->x();
  return sum;
}

READER view_pairs(const Bytes& bytes) {
  size_t sum = 0;
  for (const auto& pair : deserialize<view::Pairs>(bytes.data(), bytes.size()).items) sum += pair.text.size();
  return static_cast<double>(sum);
}

READER flat_pairs(const Bytes& bytes) {
  size_t sum = 0;
  for (const auto* pair : *verified<flat::Pairs>(bytes).items()) sum += pair->text()->size();
  return static_cast<double>(sum);
}

READER view_image(const Bytes& bytes) {
  const auto image = deserialize<view::Image>(bytes.data(), bytes.size());
  return image.pixels[image.pixels.size() / 2];
}

READER flat_image(const Bytes& bytes) {
  const auto& pixels = *verified<flat::Image>(bytes).pixels();
  return pixels[pixels.size() / 2];
}

// The seconds for one call, in a batch of about a millisecond.
template <class Work> static double seconds_of(Work work) {
  for (unsigned calls = sample_count;; calls *= 2) {
    const auto start = std::chrono::steady_clock::now();
    for (unsigned i = 0; i < calls; ++i) {
      const double result = work(i % sample_count);
      asm volatile("" : : "g"(result) : "memory");
    }
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (seconds > 0.001) return seconds / calls;
  }
}

static void run(const char* name, Sample (*make)(), double (*ours)(const Bytes&), double (*theirs)(const Bytes&)) {
  Sample samples[sample_count];
  for (Sample& sample : samples) {
    sample = make();
    if (ours(sample.xcdr[0]) != theirs(sample.flat) || ours(sample.xcdr[1]) != theirs(sample.flat)) std::abort();
  }
  for (int round = 0; round < 50; ++round) {
    for (int version : {1, 2})
      std::printf("%s xcdr%d %g\n", name, version,
                  seconds_of([&](unsigned i) { return ours(samples[i].xcdr[version - 1]); }));
    std::printf("%s flat %g\n", name, seconds_of([&](unsigned i) { return theirs(samples[i].flat); }));
  }
}

int main() {
  run("poses", make_poses, view_poses, flat_poses);
  run("pairs", make_pairs, view_pairs, flat_pairs);
  run("image", make_image<1024>, view_image, flat_image);
  run("thumbnail", make_image<32>, view_image, flat_image);
}
