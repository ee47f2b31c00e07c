// api_stream.h with our types.
#include <string>

#include <zerodds/cyclone/topic.hpp>

#include "api_stream.h"
#include "samples.hpp"

template <class T> int run(dds_entity_t participant, char** argv) {
  static T filled, blanks[MOST_AT_ONCE];
  fill(filled);
  void* pointers[MOST_AT_ONCE];
  for (int i = 0; i < MOST_AT_ONCE; i++) pointers[i] = &blanks[i];
  return stream(argv, zerodds::cyclone::create_topic<T>(participant, "stream"), &filled, pointers);
}

int main(int argc, char** argv) {
  const dds_entity_t participant = participant_of(argc, argv);
  const std::string type = argv[3];
  return (type == "Pose"    ? run<bench::Pose>
          : type == "Scene" ? run<bench::Scene>
                            : run<bench::Image>)(participant, argv);
}
