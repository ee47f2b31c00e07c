// native DOMAIN UserDataType|stream|freeze|late: the C++17 peer of classic.cpp, with native types.
#include <csignal>
#include <iostream>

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

void freeze(const Participant& participant) {
  Reader<zd_native::t::Track> reader(participant, "ping");
  zd_native::t::Track sample;
  if (reader.take(sample, patience)) raise(SIGSTOP);
}

// Takes nothing until its input says how many samples there are.
void take_late(const Participant& participant) {
  Reader<zd_native::t::Track> reader(participant, "ping");
  zd_native::t::Track sample;
  int count = 0;
  std::cin >> count;
  for (int number = 0; number < count && !failures(); number++)
    CHECK(reader.take(sample, patience) && sample.number == number);
  std::cin.ignore(2);
}

int main(int, char** argv) {
  const Participant participant(std::stoi(argv[1]));
  if (std::string(argv[2]) == "stream") count_stream(participant);
  else if (std::string(argv[2]) == "freeze") freeze(participant);
  else if (std::string(argv[2]) == "late") take_late(participant);
  else echo(participant);
  return failures();
}
