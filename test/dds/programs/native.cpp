// native DOMAIN UserDataType|stream|freeze|late|idle: the C++17 peer of classic.cpp, with native types.
#include <atomic>
#include <climits>
#include <iostream>
#include <iterator>
#include <memory>
#include <thread>

#include <zerodds/cyclone.hpp>

#include "check.hpp"
#include "ours.hpp"

using namespace zerodds::cyclone;

constexpr long patience = 20000;

void echo(const Participant& participant) {
  Reader<zd_native::UserDataType> reader(participant, "ping");
  Writer<zd_native::UserDataType> writer(participant, "pong");
  zd_native::UserDataType sample;
  CHECK(writer.wait_for_match(patience) && reader.take(sample, patience));
  std::cout << sample << "\n";
  sample.mys.l++;
  sample.c = zd_native::Color::green;
  writer.write(sample);
  CHECK(writer.wait_for_acknowledgments(patience));
}

void count_stream(const Participant& participant) {
  Reader<zd_native::t::Track> reader(participant, "ping");
  zd_native::t::Track sample;
  int count = 0;
  while (count < 100000 && reader.take(sample, patience) && sample.number == count && sample.data.size() == count % 50u)
    count++;
  std::cout << count << " in order, " << reader.dropped() << " dropped\n";
}

// Says when it has a sample, and waits for the test to stop its process.
void freeze(const Participant& participant) {
  Reader<zd_native::t::Track> reader(participant, "ping");
  zd_native::t::Track sample;
  CHECK(reader.take(sample, patience));
  std::cout << "taken" << std::endl;
  std::cin.ignore();
}

int written_count() { return *std::istream_iterator<int>(std::cin); }

// Takes nothing until its input says how many samples there are.
void take_late(const Participant& participant) {
  Reader<zd_native::t::Track> reader(participant, "ping");
  zd_native::t::Track sample;
  const int count = written_count();
  for (int number = 0; number < count && !failures(); number++)
    CHECK(reader.take(sample, patience) && sample.number == number);
  std::cin.ignore(2);
}

// Takes from two readers, beside one that takes nothing and is ended when no more comes.
void take_beside_idle(const Participant& participant) {
  using Track = zd_native::t::Track;
  Reader<Track> before(participant, "ping");
  auto idle = std::make_unique<Reader<Track>>(participant, "ping");
  Reader<Track> after(participant, "ping");
  std::atomic<int> count{INT_MAX};
  const auto take_all = [&](Reader<Track>* reader) {
    Track sample;
    for (int number = 0; number < count && !failures();)
      if (reader->take(sample, 10)) CHECK(sample.number == number++);
  };
  std::thread first(take_all, &before), second(take_all, &after);
  count = written_count();
  idle.reset();
  first.join(), second.join();
  std::cin.ignore(2);
}

int main(int, char** argv) {
  const Participant participant(std::stoi(argv[1]));
  if (std::string(argv[2]) == "stream") count_stream(participant);
  else if (std::string(argv[2]) == "freeze") freeze(participant);
  else if (std::string(argv[2]) == "late") take_late(participant);
  else if (std::string(argv[2]) == "idle") take_beside_idle(participant);
  else echo(participant);
  return failures();
}
