// Participants, and the configuration of their domains.
#include "participant.hpp"

#include <cstdlib>
#include <map>
#include <mutex>

#include "loopback.hpp"
#include "version.hpp"

namespace zerodds::cyclone {
namespace {

// Loopback never splits a packet, so large samples go in the largest that UDP has.
constexpr const char* loopback =
    "<Interfaces><NetworkInterface address=\"127.0.0.1\"/></Interfaces><MaxMessageSize>65500B</MaxMessageSize>";

bool is_loopback(const std::string& peer) {
  return peer == "localhost" || (peer.rfind("127.", 0) == 0 && peer.find_first_not_of("0123456789.:") == peer.npos);
}

// Without multicast, participants find each other by trying the first ports of the domain on each peer.
std::string discovery_of(const std::vector<std::string>& peers) {
  std::string list;
  for (const std::string& peer : peers) {
    const char* allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:";
    if (peer.empty() || peer.find_first_not_of(allowed) != peer.npos)
      throw Error("the peer \"" + peer + "\" is neither a host name nor an IPv4 address");
    list += "<Peer address=\"" + peer + "\"/>";
  }
  return "<Discovery><ParticipantIndex>auto</ParticipantIndex>"
         "<MaxAutoParticipantIndex>31</MaxAutoParticipantIndex><Peers>" +
         list + "</Peers></Discovery>";
}

// The program's own configuration, or the user's, which replaces our defaults.
std::string given_configuration(const Network& network) {
  const char* environment = std::getenv("CYCLONEDDS_URI");
  return network.configuration.empty() && environment ? environment : network.configuration;
}

bool stays_on_loopback(const Network& network) {
  return given_configuration(network).empty() && std::all_of(network.peers.begin(), network.peers.end(), is_loopback);
}

// Cyclone reads a list of files and pieces of XML, with commas between them.
std::string configuration_of(const Network& network) {
  std::string text = given_configuration(network);
  std::vector<std::string> peers = network.peers;
  if (text.empty()) {
    const std::string interfaces = stays_on_loopback(network) ? loopback : "";
    text = "<General>" + interfaces + "<AllowMulticast>false</AllowMulticast></General>";
    if (peers.empty()) peers.push_back("127.0.0.1");
  }
  if (!peers.empty()) text += "," + discovery_of(peers);
  return network.batching ? text + batching_configuration : text;
}

// Cyclone has one configuration for each domain of a process.
struct Domains {
  struct Created {
    dds_entity_t handle{};
    std::string configuration{};
    bool is_batching{};
  };

  std::mutex mutex{};
  std::map<unsigned, Created> created{};

  void open(unsigned id, const Network& network) {
    const auto known = created.find(id);
    if (known == created.end()) return create(id, network);
    if (known->second.configuration == configuration_of(network) && known->second.is_batching == network.batching)
      return;
    throw Error(name_of(id) + " is open with other network settings: give all of its participants the same");
  }

  void create(unsigned id, const Network& network) {
    const std::string configuration = configuration_of(network);
    const DomainSockets others = sockets_of_domain(id);
    const dds_entity_t handle = dds_create_domain(id, configuration.c_str());
    if (handle == DDS_RETCODE_PRECONDITION_NOT_MET) return join_programs_domain(id, network);
    if (handle < 0)
      throw Error("Cyclone DDS cannot open " + name_of(id) +
                  ": check the peers and the configuration{}; stderr has the cause");
    created[id] = {handle, configuration, network.batching};
    if (stays_on_loopback(network)) confine_to_loopback(id, others);
  }

  // The program has opened the domain through Cyclone's own API, and so has chosen its configuration.
  static void join_programs_domain(unsigned id, const Network& network) {
    if (network.configuration.empty() && network.peers.empty() && !network.batching) return;
    throw Error(name_of(id) + " was opened through Cyclone's own API, so the Network settings cannot take effect: " +
                "create this Participant first, or leave them unset");
  }

  static std::string name_of(unsigned id) { return "domain " + std::to_string(id); }

  void close_if_unused(unsigned id) {
    const auto known = created.find(id);
    if (known == created.end() || dds_lookup_participant(id, nullptr, 0) > 0) return;
    dds_delete(known->second.handle);
    created.erase(known);
  }
};

Domains& domains() {
  // Never destroyed, since a participant may be held by an older static object.
  static auto* const all = new Domains;
  return *all;
}

}  // namespace

Membership::Membership(unsigned domain, const Network& network) : domain_(domain), is_batching_(network.batching) {
  if (domain > last_domain) throw Error("a DDS domain is a number from 0 to " + std::to_string(last_domain));
  std::lock_guard lock(domains().mutex);
  domains().open(domain, network);
  const dds_entity_t participant = dds_create_participant(domain, nullptr, nullptr);
  if (participant < 0) domains().close_if_unused(domain);
  participant_ = Entity(participant, "create a participant");
}

Membership::~Membership() {
  participant_ = Entity();
  std::lock_guard lock(domains().mutex);
  domains().close_if_unused(domain_);
}

Participant::Participant(unsigned domain, const Network& network)
    : state_(new State{std::make_shared<Membership>(domain, network)}) {}

Participant::~Participant() { delete state_; }

Handle Participant::handle() const { return state_->membership->participant(); }

}  // namespace zerodds::cyclone
