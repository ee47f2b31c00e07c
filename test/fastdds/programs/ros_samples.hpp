// What our programs ask of ros_stand_in.hpp, and the answers that they expect.
#ifndef ZD_TEST_ROS_SAMPLES_HPP
#define ZD_TEST_ROS_SAMPLES_HPP

#include "sensor_msgs/msg/Imu.hpp"
#include "std_msgs/msg/String.hpp"
#include "test_msgs/msg/WStrings.hpp"

#include "program.hpp"

#ifdef NATIVE
#define ROS_TYPE(name) zd_native::name
#define WIDE(text) text
#else
#define ROS_TYPE(name) name
#define WIDE(text) L##text
#endif

inline void fill(ROS_TYPE(std_msgs::msg::String) & message, bool is_answer) {
  message.data = is_answer ? "heard hello" : "hello";
}

inline void fill(ROS_TYPE(sensor_msgs::msg::Imu) & message, bool is_answer) {
  message.header.stamp.sec = 17;
  message.header.frame_id = is_answer ? "mast_top" : "hull";
  message.orientation.w = 1;
  message.angular_velocity.y = is_answer ? -0.25 : 0;
  message.linear_acceleration.z = 9.81;
  message.linear_acceleration_covariance[8] = 0.5;
}

inline void fill(ROS_TYPE(test_msgs::msg::WStrings) & message, bool is_answer) {
  message.wstring_value = WIDE("hi");
  message.array_of_wstrings[2] = WIDE("\u4e16");
  append(message.unbounded_sequence_of_wstrings, WIDE("\U0001F600"));
  if (is_answer) append(message.bounded_sequence_of_wstrings, WIDE("!\U0001F680"));
}

template <class T, class Link> void ask_ros_node(const std::string& name, Link& link) {
  T question, expected, answer;
  fill(question, false);
  fill(expected, true);
  unsigned turn = 0;
  await("the answer on " + name, [&] {
    if (turn++ % 25 == 0) link.write(question);
    Taken<typename Link::Handle> taken;
    return link.take(answer, taken) && taken.has_data;
  });
  printf("%s %s\n", name.c_str(), answer == expected ? "answered" : "MISREAD");
}

template <class Run> void with_ros_types(Run& run) {
  run.template with_ros<ROS_TYPE(std_msgs::msg::String)>("chatter");
  run.template with_ros<ROS_TYPE(sensor_msgs::msg::Imu)>("imu");
  run.template with_ros<ROS_TYPE(test_msgs::msg::WStrings)>("wide");
}

#endif
