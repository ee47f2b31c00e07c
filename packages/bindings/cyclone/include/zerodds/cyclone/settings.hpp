// What can be set for a participant, a topic and an endpoint. It is C++03.
#ifndef ZERODDS_CYCLONE_SETTINGS_HPP
#define ZERODDS_CYCLONE_SETTINGS_HPP

#include <string>
#include <vector>

#include <zerodds/type_support.hpp>

namespace zerodds {
namespace cyclone {

// With no peer, no configuration and no CYCLONEDDS_URI, traffic stays on loopback, without multicast.
struct Network {
  Network() : peers(), configuration(), batching(false) {}

  std::vector<std::string> peers;  // names or IPv4 addresses of other machines
  std::string configuration;       // Cyclone's XML, or the name of a file with it; else CYCLONEDDS_URI
  bool batching;                   // writers send only full packets, until flush() or wait_for_acknowledgments()
};

// How a type is described to peers. Cyclone 0.10 and 11 describe some types differently, which then do not match.
// The releases 11.0.0 and 11.0.1 also number a union's cases otherwise than the sources of 11 have done since.
enum TypeObjects { OfCyclone0_10, OfCyclone11_0, OfCyclone11, OfThisCyclone, NameOnly };

struct TopicOptions : classic::CodecOptions {
  TopicOptions() : classic::CodecOptions(), type_objects(OfThisCyclone) {}

  TypeObjects type_objects;
};

enum Reliability { BestEffort, Reliable };
enum Durability { Volatile, TransientLocal };
// `Usual` is XCDR1 for a ROS 2 type, and the one version of a @data_representation. Otherwise it is what an idlc
// program writes: XCDR1 if the type is final throughout and has no optional, else XCDR2.
enum Representation { Usual, Xcdr1, Xcdr2 };
static ZD_CONST int KeepAll = 0;
static ZD_CONST int NoLimit = -1;

struct Qos : TopicOptions {
  Qos()
      : TopicOptions(),
        reliability(Reliable),
        durability(Volatile),
        history(KeepAll),
        max_samples(10000),
        max_blocking_ms(10000),
        representation(Usual) {}

  Reliability reliability;
  Durability durability;
  int history;                    // how many of each instance's latest samples to keep
  int max_samples;                // of a reader with KeepAll: at so many untaken samples, reliable writers wait
  long max_blocking_ms;           // how long a write waits for slow readers before it throws
  Representation representation;  // of a writer; a reader takes both
};

// What a ROS 2 node has unless it asks for something else: reliable, volatile, the last 10.
inline Qos ros_qos() {
  Qos qos;
  qos.history = 10;
  return qos;
}

}  // namespace cyclone
}  // namespace zerodds

#endif
