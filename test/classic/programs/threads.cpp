// Threads that only read a sample which is not const.
#include <check.hpp>
#include <thread>
#include <vector>

#include "depot.hpp"

using namespace depot;

size_t read(Parcel& parcel, Slot& fresh) {
  const Parcel copy = parcel;
  size_t sum = strlen(parcel.label) + strlen(parcel.note) + strlen(parcel.remarks[0]) + strlen(parcel.owner.value());
  sum += static_cast<size_t>(parcel.label[0] + parcel.readings.get_buffer()[0] + parcel.readings[1]);
  sum += static_cast<size_t>(fresh.size().height + fresh.number()) + strlen(fresh.text()) + (Slot(fresh) == fresh);
  return sum + (copy == parcel) + zerodds::wire::serialize(parcel).size();
}

int main() {
  Parcel sent;
  sent.label = "label";
  sent.remarks.length(1);
  sent.remarks[0] = std::string(600, 'r');
  sent.readings.length(2);
  sent.owner = "owner";
  sent.shared = new Size;
  const auto payload = zerodds::wire::serialize(sent);
  Slot unset;
  const size_t expected = read(sent, unset);

  for (int round = 0; round < 50; ++round) {
    auto parcel = zerodds::wire::deserialize<Parcel>(payload.data(), payload.size());
    Slot fresh;
    size_t sums[4];
    std::vector<std::thread> readers;
    for (size_t& sum : sums) readers.emplace_back([&] { sum = read(parcel, fresh); });
    for (auto& reader : readers) reader.join();
    for (size_t sum : sums) CHECK(sum == expected);
  }
  return failures();
}
