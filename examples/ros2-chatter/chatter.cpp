// chatter [domain] [count]: C++03. Says hello on the ROS 2 topic /chatter, and prints all that is said there.
// The domain is the nodes' ROS_DOMAIN_ID. Traffic stays on this machine unless CYCLONEDDS_URI says otherwise.
// It was tried against a stand-in for a node on rmw_cyclonedds, and not against a ROS 2 installation.
#include <stdio.h>
#include <stdlib.h>

#include <zerodds/cyclone.hpp>

#include "std_msgs/msg/String.hpp"

using namespace zerodds::cyclone;

int main(int argc, char** argv) try {
  const Participant participant(argc > 1 ? static_cast<unsigned>(atoi(argv[1])) : 0);
  Reader<std_msgs::msg::String> listener(participant, "/chatter", ros_qos());
  Writer<std_msgs::msg::String> talker(participant, "/chatter", ros_qos());

  const int count = argc > 2 ? atoi(argv[2]) : 10;
  for (int number = 1; number <= count; number++) {
    std_msgs::msg::String message;
    sprintf(message.data, "Hello from C++03: %d", number);
    talker.write(message);
    while (listener.take(message, 500)) printf("I heard: %s\n", message.data.in());
    fflush(stdout);
  }
  return 0;
} catch (const std::exception& error) {
  fprintf(stderr, "%s: %s\n", argv[0], error.what());
  return 1;
}
