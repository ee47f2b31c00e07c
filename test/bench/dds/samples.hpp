// The values that theirs.c sends, in our types.
#include "stream.hpp"

inline void fill(bench::Pose& pose) { pose.frame = "base_link"; }
inline void fill(bench::Image& image) { image.pixels.length(1 << 20); }
inline void fill(bench::Scene& scene) {
  scene.detections.length(100);
  for (bench::Detection& detection : scene.detections) detection.label = "pedestrian";
}
