// A reader and a writer through Fast DDS's own API, for any TopicDataType.
#ifndef ZD_TEST_FAST_LINK_HPP
#define ZD_TEST_FAST_LINK_HPP

#include <fastdds/dds/domain/DomainParticipant.hpp>
#include <fastdds/dds/domain/DomainParticipantFactory.hpp>
#include <fastdds/dds/domain/DomainParticipantListener.hpp>
#include <fastdds/dds/publisher/DataWriter.hpp>
#include <fastdds/dds/publisher/Publisher.hpp>
#include <fastdds/dds/subscriber/DataReader.hpp>
#include <fastdds/dds/subscriber/SampleInfo.hpp>
#include <fastdds/dds/subscriber/Subscriber.hpp>

#include "loopback.hpp"
#include "program.hpp"

namespace fast = eprosima::fastdds::dds;

#if FASTDDS_VERSION_MAJOR >= 3
inline bool is_ok(fast::ReturnCode_t code) { return code == fast::RETCODE_OK; }
inline fast::Duration_t& heartbeat_of(fast::DataWriterQos& qos) {
  return qos.reliable_writer_qos().times.heartbeat_period;
}
#else
inline bool is_ok(ReturnCode_t code) { return code == ReturnCode_t::RETCODE_OK; }
inline eprosima::fastrtps::Duration_t& heartbeat_of(fast::DataWriterQos& qos) {
  return qos.reliable_writer_qos().times.heartbeatPeriod;
}
#endif

struct FastSession {
  FastSession(unsigned domain, const fast::DomainParticipantQos& on_loopback,
              fast::DomainParticipantListener* of_discovery = nullptr)
      : participant(fast::DomainParticipantFactory::get_instance()->create_participant(
            domain, on_loopback, of_discovery, fast::StatusMask::none())) {}
  ~FastSession() {
    participant->delete_contained_entities();
    fast::DomainParticipantFactory::get_instance()->delete_participant(participant);
  }

  fast::Topic* topic(const std::string& name, const fast::TypeSupport& type) {
    type.register_type(participant);
    return participant->create_topic(name, type.get_type_name(), fast::TOPIC_QOS_DEFAULT);
  }

  fast::DomainParticipant* participant;
  fast::Publisher* publisher = participant->create_publisher(fast::PUBLISHER_QOS_DEFAULT);
  fast::Subscriber* subscriber = participant->create_subscriber(fast::SUBSCRIBER_QOS_DEFAULT);
};

// Reliable, and durable so that nothing is lost while only one side has matched.
struct LinkQos {
  LinkQos() {
    keep_all(writer);
    keep_all(reader);
    heartbeat_of(writer) = {0, 50000000};
  }

  template <class Qos> static void keep_all(Qos& qos) {
    qos.reliability().kind = fast::RELIABLE_RELIABILITY_QOS;
    qos.durability().kind = fast::TRANSIENT_LOCAL_DURABILITY_QOS;
    qos.history().kind = fast::KEEP_ALL_HISTORY_QOS;
    qos.data_sharing().off();
  }

  fast::DataWriterQos writer;
  fast::DataReaderQos reader;
};

struct FastLink {
  using Handle = fast::InstanceHandle_t;

  FastLink(FastSession& session, const fast::TypeSupport& type, const std::string& from, const std::string& to,
           const LinkQos& qos)
      : reader(session.subscriber->create_datareader(session.topic(from, type), qos.reader)),
        writer(session.publisher->create_datawriter(session.topic(to, type), qos.writer)) {}

  // The reader takes what the writer writes.
  FastLink(FastSession& session, fast::Topic* topic, const LinkQos& qos)
      : reader(session.subscriber->create_datareader(topic, qos.reader)),
        writer(session.publisher->create_datawriter(topic, qos.writer)) {}

  template <class T> bool take(T& sample, Taken<Handle>& taken) {
    for (fast::SampleInfo info; is_ok(reader->take_next_sample(&sample, &info));) {
      taken = {info.valid_data, info.instance_handle};
      if (info.valid_data || info.instance_state != fast::NOT_ALIVE_NO_WRITERS_INSTANCE_STATE) return true;
    }
    return false;
  }
  template <class T> bool is_instance_of(const T& sample, const Handle& instance) const {
    return reader->lookup_instance(&sample) == instance;
  }
  template <class T> void write(T& sample) { writer->write(&sample); }
  template <class T> void dispose(T& sample) { writer->dispose(&sample, fast::HANDLE_NIL); }

  fast::DataReader* reader;
  fast::DataWriter* writer;
};

#endif
