// cyclone_echo DOMAIN WORD...: the echo of protocol.h, with our classic types on our Cyclone DDS binding.
// `xcdr2` writes XCDR2 and not XCDR1; `cdr1` and `cdr2` are Fast CDR's dialects. `drive` takes the driver's side.
// With `ros` it talks to the stand-in for a ROS 2 node instead.
#include <list>
#include <memory>

#include <zerodds/cyclone.hpp>

#include "program.hpp"
#include "ros_samples.hpp"
#include "samples.hpp"

using namespace zerodds::cyclone;

template <class T> struct CycloneLink {
  using Handle = uint64_t;

  CycloneLink(const Participant& participant, const std::string& from, const std::string& to, const Qos& qos)
      : reader(participant, from, qos), writer(participant, to, qos) {}

  bool take(T& sample, Taken<Handle>& taken) {
    for (SampleInfo info; reader.take(sample, info);) {
      taken = {info.has_data, info.instance};
      if (info.has_data || info.state == Disposed) return true;
    }
    return false;
  }
  // Cyclone tells instances apart by their keys.
  bool is_instance_of(const T&, Handle) const { return true; }
  void write(const T& sample) { writer.write(sample); }
  void dispose(const T& sample) { writer.dispose(sample); }

  Reader<T> reader;
  Writer<T> writer;
};

struct Exchanges {
  const Arguments& arguments;
  const Participant& participant;
  std::list<std::shared_ptr<void>> links;  // kept until the peer has everything

  template <class T> CycloneLink<T>& link(const std::string& from, const std::string& to, const Qos& qos) {
    const auto made = std::make_shared<CycloneLink<T>>(participant, from, to, qos);
    links.push_back(made);
    return *made;
  }

  template <class T> void with(const std::string& name) {
    Qos qos;
    qos.durability = TransientLocal;
    qos.representation = arguments.has("xcdr2") ? Xcdr2 : Xcdr1;
    qos.dialect = arguments.has("cdr1") ? Qos::FastCdr1 : arguments.has("cdr2") ? Qos::FastCdr2 : Qos::Standard;
    if (arguments.has("drive")) drive<T>(name, link<T>("pong_" + name, "ping_" + name, qos));
    else echo<T, OurContent>(name, link<T>("ping_" + name, "pong_" + name, qos));
  }

  template <class T> void with_ros(const std::string& name) {
    ask_ros_node<T>(name, link<T>("/" + name + "_answer", "/" + name, Qos()));
  }
};

int main(int argc, char** argv) {
  const Arguments arguments(argc, argv);
  const Participant participant(arguments.domain);
  Exchanges exchanges{arguments, participant, {}};
  for (const std::string& word : arguments.words) with_type(word, exchanges);
  if (arguments.has("ros")) with_ros_types(exchanges);
  else if (!arguments.has("drive")) linger();
}
