// cyclone_echo DOMAIN WORD...: the echo of protocol.h, with our types on Cyclone DDS. It is built with classic
// types and our classes, and as cyclone_api with native types and the C API.
// `xcdr2` writes XCDR2 and not XCDR1; `cdr1` and `cdr2` are Fast CDR's dialects. `drive` takes the driver's side.
// With `ros` it talks to the stand-in for a ROS 2 node instead.
#include <list>
#include <memory>

#include "cyclone_link.hpp"
#include "ros_samples.hpp"
#include "samples.hpp"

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
    // Fast DDS 3 describes some types in a way that Cyclone refuses.
    if (arguments.has("cdr2")) qos.type_objects = NameOnly;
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
