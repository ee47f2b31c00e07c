// Cyclone binds its sockets to every interface, whichever it is told to use, and has no setting against that. So any
// host could send it announcements and samples.
#ifndef ZERODDS_CYCLONE_LOOPBACK_HPP
#define ZERODDS_CYCLONE_LOOPBACK_HPP

#include <map>

namespace zerodds::cyclone {

// Descriptors, by port.
using DomainSockets = std::map<unsigned, int>;

// This process's UDP sockets on the ports that RTPS gives the domain.
DomainSockets sockets_of_domain(unsigned domain);
// Makes the kernel drop what comes from other hosts for the domain's sockets, but for `others`, which are not ours.
void confine_to_loopback(unsigned domain, const DomainSockets& others);

}  // namespace zerodds::cyclone

#endif
