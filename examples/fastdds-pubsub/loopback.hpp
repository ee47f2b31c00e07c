// Fast DDS's own default uses multicast, every interface and shared memory. This keeps a participant on 127.0.0.1.
#ifndef LOOPBACK_HPP
#define LOOPBACK_HPP

#include <fastdds/dds/domain/qos/DomainParticipantQos.hpp>

#if FASTDDS_VERSION_MAJOR >= 3
#include <fastdds/rtps/transport/UDPv4TransportDescriptor.hpp>
#else
#include <fastdds/rtps/transport/UDPv4TransportDescriptor.h>
#endif

inline eprosima::fastdds::dds::DomainParticipantQos loopback() {
  const auto transport = std::make_shared<eprosima::fastdds::rtps::UDPv4TransportDescriptor>();
  transport->interfaceWhiteList = {"127.0.0.1"};
  eprosima::fastdds::rtps::Locator local;  // UDPv4, whose address is the last four bytes
  local.address[12] = 127;
  local.address[15] = 1;

  eprosima::fastdds::dds::DomainParticipantQos qos;
  qos.transport().use_builtin_transports = false;
  qos.transport().user_transports = {transport};
  // With unicast locators and initial peers given, Fast DDS uses no multicast.
  qos.wire_protocol().builtin.metatrafficUnicastLocatorList.push_back(local);
  qos.wire_protocol().builtin.initialPeersList.push_back(local);
  qos.wire_protocol().default_unicast_locator_list.push_back(local);
  return qos;
}

#endif
