// What stands behind `FooTypeSupport`, as uDDS and RTI have it.
#ifndef ZERODDS_CLASSIC_SAMPLE_SUPPORT_HPP
#define ZERODDS_CLASSIC_SAMPLE_SUPPORT_HPP

#include <new>

#include <zerodds/print.hpp>
#include <zerodds/value.hpp>

namespace zerodds {
namespace classic {

// The numbers of the DDS specification.
const int return_ok = 0;
const int return_bad_parameter = 3;

struct StandardOutput {
  void operator<<(const char* text) { fputs(text, stdout); }
};

template <class T> struct TypeSupport {
  static const char* get_type_name() { return Access<T>::name(); }
  static T* create_data() { return zerodds::create<T>(); }

  static int delete_data(T* sample) {
    delete sample;
    return return_ok;
  }

  static int copy_data(T* target, const T* source) {
    if (!target || !source) return return_bad_parameter;
    *target = *source;
    return return_ok;
  }

  // A sample is whole from its constructor to its destructor, so both of these give it its starting value.
  static int initialize_data(T* sample) { return finalize_data(sample); }

  // It also frees the sample's memory and ends its loans, which an assignment would keep.
  static int finalize_data(T* sample) ZD_NOEXCEPT {
    if (!sample) return return_bad_parameter;
    sample->~T();
    zerodds::start(*new (static_cast<void*>(sample)) T());
    return return_ok;
  }

  static void print_data(const T* sample) {
    StandardOutput output;
    output << get_type_name();
    output << " ";
    if (sample) Printer<StandardOutput>(output).print(*sample);
    output << (sample ? "\n" : "null\n");
  }
};

}  // namespace classic
}  // namespace zerodds

#endif
