#include "loopback.hpp"

#ifdef __linux__

#include <cstdlib>
#include <iterator>
#include <memory>

#include <dirent.h>
#include <linux/filter.h>
#include <net/if_arp.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <dds/ddsrt/log.h>

namespace zerodds::cyclone {
namespace {

constexpr unsigned first_port = 7400, ports_per_domain = 250;

// 0 unless it is a UDP socket on every IPv4 interface.
unsigned open_port_of(int descriptor) {
  sockaddr_in address{};
  int type = 0;
  socklen_t address_size = sizeof address, type_size = sizeof type;
  if (getsockname(descriptor, reinterpret_cast<sockaddr*>(&address), &address_size) != 0) return 0;
  getsockopt(descriptor, SOL_SOCKET, SO_TYPE, &type, &type_size);
  const bool is_open = type == SOCK_DGRAM && address.sin_family == AF_INET && address.sin_addr.s_addr == INADDR_ANY;
  return is_open ? ntohs(address.sin_port) : 0;
}

// A socket filter needs no privilege, as binding to a device does before Linux 5.7.
bool accept_only_loopback(int descriptor) {
  constexpr uint32_t whole_packet = UINT32_MAX, nothing = 0;
  sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, static_cast<uint32_t>(SKF_AD_OFF + SKF_AD_HATYPE)),
                         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARPHRD_LOOPBACK, 0, 1),
                         BPF_STMT(BPF_RET | BPF_K, whole_packet), BPF_STMT(BPF_RET | BPF_K, nothing)};
  const sock_fprog filter{std::size(steps), steps};
  return setsockopt(descriptor, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter) == 0;
}

}  // namespace

DomainSockets sockets_of_domain(unsigned domain) {
  DomainSockets sockets;
  const std::unique_ptr<DIR, int (*)(DIR*)> descriptors(opendir("/proc/self/fd"), closedir);
  while (const dirent* entry = descriptors ? readdir(descriptors.get()) : nullptr) {
    const int descriptor = atoi(entry->d_name);
    const unsigned port = open_port_of(descriptor);
    if (port >= first_port && (port - first_port) / ports_per_domain == domain) sockets[port] = descriptor;
  }
  return sockets;
}

void confine_to_loopback(unsigned domain, const DomainSockets& others) {
  const DomainSockets sockets = sockets_of_domain(domain);
  bool is_confined = sockets.size() > others.size();
  for (const auto& [port, descriptor] : sockets)
    if (others.count(port) == 0 && !accept_only_loopback(descriptor)) is_confined = false;
  if (!is_confined)
    dds_log(DDS_LC_WARNING, __FILE__, __LINE__, __func__, "domain %u cannot be closed to other hosts\n", domain);
}

}  // namespace zerodds::cyclone

#else

namespace zerodds::cyclone {

DomainSockets sockets_of_domain(unsigned) { return {}; }
void confine_to_loopback(unsigned, const DomainSockets&) {}

}  // namespace zerodds::cyclone

#endif
