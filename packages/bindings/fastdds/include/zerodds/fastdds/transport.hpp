// A layer over one of Fast DDS's transports, through which the disposes of Cyclone DDS's own programs arrive.
#ifndef ZERODDS_FASTDDS_TRANSPORT_HPP
#define ZERODDS_FASTDDS_TRANSPORT_HPP

#include <zerodds/fastdds/key_messages.hpp>
#include <zerodds/fastdds/settings.hpp>

#if FASTDDS_VERSION_MAJOR >= 3
#include <fastdds/rtps/transport/ChainingTransport.hpp>
#else
#include <fastdds/rtps/network/SenderResource.h>
#include <fastdds/rtps/transport/ChainingTransport.h>
#endif

namespace zerodds {
namespace fastdds {

namespace vendor_transport = ::eprosima::fastdds::rtps;
typedef std::shared_ptr<vendor_transport::TransportDescriptorInterface> Transport;

#if ZD_FASTDDS_DECODES_KEYS

inline Transport with_cyclone_disposes(const Transport& udp) { return udp; }

#else

struct RelabellingDescriptor : vendor_transport::ChainingTransportDescriptor {
  explicit RelabellingDescriptor(const Transport& below) : ChainingTransportDescriptor(below) {}
  vendor_transport::TransportInterface* create_transport() const override;
};

class RelabellingTransport : public vendor_transport::ChainingTransport {
public:
  explicit RelabellingTransport(const RelabellingDescriptor& descriptor)
      : ChainingTransport(descriptor), descriptor_(descriptor) {}

  vendor_transport::TransportDescriptorInterface* get_configuration() override { return &descriptor_; }

#if FASTDDS_VERSION_MAJOR >= 3
  typedef const std::vector<vendor_rtps::NetworkBuffer>& Outgoing;
#else
  typedef const uint8_t* Outgoing;
#endif

  bool send(vendor_rtps::SenderResource* below, Outgoing packet, uint32_t size, vendor_rtps::LocatorsIterator* first,
            vendor_rtps::LocatorsIterator* end, const std::chrono::steady_clock::time_point& timeout) override {
    return below->send(packet, size, first, end, timeout);
  }

  void receive(vendor_transport::TransportReceiverInterface* above, const uint8_t* packet, uint32_t size,
               const vendor_rtps::Locator_t& local, const vendor_rtps::Locator_t& remote) override {
    above->OnDataReceived(RelabelledPacket(packet, size).data(), size, local, remote);
  }

private:
  RelabellingDescriptor descriptor_;
};

inline vendor_transport::TransportInterface* RelabellingDescriptor::create_transport() const {
  return new RelabellingTransport(*this);
}

// Takes the place of a UDP transport in a participant's `user_transports`.
inline Transport with_cyclone_disposes(const Transport& udp) { return std::make_shared<RelabellingDescriptor>(udp); }

#endif

}  // namespace fastdds
}  // namespace zerodds

#endif
