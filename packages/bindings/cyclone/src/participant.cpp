// Participants, and the configuration of their domains.
#include "participant.hpp"

#include <cstdlib>
#include <map>
#include <mutex>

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
  return "<Discovery><ParticipantIndex>auto</ParticipantIndex><MaxAutoParticipantIndex>31</"
         "MaxAutoParticipantIndex><Peers>" +
         list + "</Peers></Discovery>";
}

// Cyclone reads a list of files and pieces of XML, with commas between them.
std::string configuration_of(const Network& network) {
  const char* environment = std::getenv("CYCLONEDDS_URI");
  std::string text = network.configuration.empty() && environment ? environment : network.configuration;
  std::vector<std::string> peers = network.peers;
  if (text.empty()) {
    const bool local = std::all_of(peers.begin(), peers.end(), is_loopback);
    text = std::string("<General>") + (local ? loopback : "") + "<AllowMulticast>false</AllowMulticast></General>";
    if (peers.empty()) peers.push_back("127.0.0.1");
  }
  if (!peers.empty()) text += "," + discovery_of(peers);
  if (network.batching) text += ",<Internal><WriteBatch>true</WriteBatch></Internal>";
  return text;
}

// Cyclone has one configuration for each domain of a process.
struct Domains {
  struct Ours {
    dds_entity_t handle;
    std::string configuration;
  };

  std::mutex mutex;
  std::map<unsigned, Ours> created;

  void open(unsigned id, const std::string& configuration) {
    const std::string domain = "domain " + std::to_string(id);
    if (const auto known = created.find(id); known != created.end()) {
      if (known->second.configuration == configuration) return;
      throw Error(domain + " is open with other network settings: give all of its participants the same");
    }
    const dds_entity_t handle = dds_create_domain(id, configuration.c_str());
    // The program has opened it through Cyclone's own API, and so has chosen the configuration.
    if (handle == DDS_RETCODE_PRECONDITION_NOT_MET) return;
    if (handle < 0)
      throw Error("Cyclone DDS cannot open " + domain +
                  ": check the peers and the configuration; stderr has the cause");
    created[id] = {handle, configuration};
  }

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

Membership::Membership(unsigned domain, const Network& network) : domain_(domain) {
  if (domain > last_domain) throw Error("a DDS domain is a number from 0 to " + std::to_string(last_domain));
  std::lock_guard lock(domains().mutex);
  domains().open(domain, configuration_of(network));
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

}  // namespace zerodds::cyclone
