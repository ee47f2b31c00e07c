// Stands in for a ROS 2 node on rmw_fastrtps, with the types of theirs.idl. It answers "/NAME" on "/NAME_answer".
#ifndef ZD_TEST_ROS_STAND_IN_HPP
#define ZD_TEST_ROS_STAND_IN_HPP

#include <atomic>
#include <sstream>

#include "fast_link.hpp"

// Each says what it read, and makes the sample its answer.

inline std::string answer(std_msgs::msg::dds_::String_& message) {
  const std::string read = message.data();
  message.data("heard " + read);
  return read;
}

inline std::string answer(sensor_msgs::msg::dds_::Imu_& message) {
  std::ostringstream read;
  read << message.sec() << " " << message.frame_id() << " " << message.orientation()[3] << " "
       << message.linear_acceleration()[2] << " " << message.linear_acceleration_covariance()[8];
  message.frame_id("mast_top");
  message.angular_velocity()[1] = -0.25;
  return read.str();
}

inline std::string answer(test_msgs::msg::dds_::WStrings_& message) {
  std::ostringstream read;
  for (const auto& units : {message.value(), message.array()[2], message.unbounded().at(0)})
    for (uint32_t unit : units.each()) read << std::hex << unit << ".";
  message.bounded().resize(1);
  message.bounded()[0].each({0x21, 0xd83d, 0xde80});
  return read.str();
}

// ROS 2's default: reliable, volatile, the last 10.
template <class Qos> void set_as_ros(Qos& qos) {
  qos.durability().kind = fast::VOLATILE_DURABILITY_QOS;
  qos.history().kind = fast::KEEP_LAST_HISTORY_QOS;
  qos.history().depth = 10;
}

// Fast DDS gives out a matched writer's USER_DATA only to a participant's listener, whose methods differ by version.
struct HashListener : fast::DomainParticipantListener {
  void note(const std::string& topic, const fast::UserDataQosPolicy& data) {
    printf("%s announces %s\n", topic.c_str(), std::string(data.begin(), data.end()).c_str());
  }
#if FASTDDS_VERSION_MAJOR >= 3
  void on_data_writer_discovery(fast::DomainParticipant*, eprosima::fastdds::rtps::WriterDiscoveryStatus status,
                                const fast::PublicationBuiltinTopicData& writer, bool&) override {
    if (status == decltype(status)::DISCOVERED_WRITER) note(writer.topic_name.to_string(), writer.user_data);
  }
#else
  void on_publisher_discovery(fast::DomainParticipant*, eprosima::fastrtps::rtps::WriterDiscoveryInfo&& it) override {
    if (it.status == it.DISCOVERED_WRITER) note(it.info.topicName().to_string(), it.info.m_qos.m_userData);
  }
#endif
};

template <class Support> FastLink ros_link(FastSession& session, const std::string& name) {
  LinkQos qos;
  set_as_ros(qos.writer);
  set_as_ros(qos.reader);
  return FastLink(session, fast::TypeSupport(new Support()), "rt/" + name, "rt/" + name + "_answer", qos);
}

// Nothing is durable, so the other side asks until it has an answer.
template <class Support> class RosTopic {
public:
  RosTopic(FastSession& session, const std::string& name) : name_(name), link_(ros_link<Support>(session, name)) {}

  void serve() {
    typename Support::type message;
    for (Taken<FastLink::Handle> taken; link_.take(message, taken);) {
      if (!taken.has_data) continue;
      const std::string read = answer(message);
      if (!has_read_) printf("%s: %s\n", name_.c_str(), read.c_str());
      has_read_ = true;
      link_.write(message);
    }
  }

private:
  std::string name_;
  FastLink link_;
  bool has_read_ = false;
};

inline void stand_in_for_ros(unsigned domain) {
  HashListener listener;
  FastSession session(domain, loopback(), &listener);
  RosTopic<std_msgs::msg::dds_::String_PubSubType> chatter(session, "chatter");
  RosTopic<sensor_msgs::msg::dds_::Imu_PubSubType> imu(session, "imu");
  RosTopic<test_msgs::msg::dds_::WStrings_PubSubType> wide(session, "wide");
  std::atomic<bool> is_over{false};
  std::thread waiting([&] {
    linger();
    is_over = true;
  });
  await("the end", [&] {
    chatter.serve();
    imu.serve();
    wide.serve();
    return is_over.load();
  });
  waiting.join();
}

#endif
