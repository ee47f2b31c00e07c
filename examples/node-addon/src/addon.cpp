// addGust(payload, speed) changes a weather_msgs/msg/Report. Only bytes cross: each side has the generated type.
#include <node_api.h>

#include "weather_msgs/msg/Report.hpp"

namespace {

using zd_native::weather_msgs::msg::Report;

napi_value add_gust(napi_env env, napi_callback_info info) {
  napi_value arguments[2], result = nullptr;
  std::size_t count = 2, size = 0;
  void* data = nullptr;
  double speed = 0;
  bool is_bytes = false;
  napi_get_cb_info(env, info, &count, arguments, nullptr, nullptr);
  napi_is_buffer(env, arguments[0], &is_bytes);
  if (!is_bytes || napi_get_buffer_info(env, arguments[0], &data, &size) != napi_ok ||
      napi_get_value_double(env, arguments[1], &speed) != napi_ok) {
    napi_throw_type_error(env, nullptr, "addGust() takes a Uint8Array and a number");
    return nullptr;
  }
  try {
    auto report = zerodds::wire::deserialize<Report>(static_cast<std::uint8_t*>(data), size);
    report.gusts.push_back(static_cast<float>(speed));
    const auto payload = zerodds::wire::serialize(report);
    napi_create_buffer_copy(env, payload.size(), payload.data(), nullptr, &result);
  } catch (const zerodds::wire::WireError& error) {
    napi_throw_error(env, nullptr, error.what());
  }
  return result;
}

}  // namespace

NAPI_MODULE_INIT() {
  napi_value function;
  napi_create_function(env, "addGust", NAPI_AUTO_LENGTH, add_gust, nullptr, &function);
  napi_set_named_property(env, exports, "addGust", function);
  return exports;
}
