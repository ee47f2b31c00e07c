// ours pub|sub DOMAIN TYPE COUNT: a reliable stream. `sub` prints the samples per second that came, all in order.
#include <chrono>
#include <cstdio>

#include <zerodds/cyclone.hpp>

#include "samples.hpp"

using namespace zerodds::cyclone;

constexpr long patience = 20000;

template <class T> bool publish(const Participant& participant, int count) {
  Writer<T> writer(participant, "stream");
  T sample;
  fill(sample);
  if (!writer.wait_for_match(patience)) return false;
  for (; sample.number < count; sample.number++) writer.write(sample);
  return writer.wait_for_acknowledgments(patience);
}

template <class T> bool subscribe(const Participant& participant, int count) {
  Reader<T> reader(participant, "stream");
  T sample;
  std::chrono::steady_clock::time_point start;
  for (int number = 0; number < count; number++) {
    if (!reader.take(sample, patience) || sample.number != number) return false;
    if (number == count / 10) start = std::chrono::steady_clock::now();
  }
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  return printf("%f\n", (count - 1 - count / 10) / seconds.count()) > 0;
}

template <class T> int run(char** argv) {
  const Participant participant(std::stoi(argv[2]));
  return !(std::string(argv[1]) == "pub" ? publish<T> : subscribe<T>)(participant, std::stoi(argv[4]));
}

int main(int, char** argv) {
  const std::string type = argv[3];
  return type == "Pose" ? run<bench::Pose>(argv) : type == "Scene" ? run<bench::Scene>(argv) : run<bench::Image>(argv);
}
