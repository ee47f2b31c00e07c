// Other vendors dispose of an instance by its key hash alone. That may be an MD5, or a key in XCDR1's alignment, so
// this remembers the hashes of the keys that they have sent.
#ifndef ZERODDS_CYCLONE_KNOWN_KEYS_HPP
#define ZERODDS_CYCLONE_KNOWN_KEYS_HPP

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include <zerodds/codec/md5.hpp>

namespace zerodds::cyclone {

using KeyHash = std::array<uint8_t, 16>;

// Without `md5`, the key has at most 16 bytes.
inline KeyHash hash_of(const std::string& key, bool md5) {
  if (md5) return codec::md5(reinterpret_cast<const uint8_t*>(key.data()), key.size());
  KeyHash padded{};
  memcpy(padded.data(), key.data(), key.size());
  return padded;
}

class KnownKeys {
public:
  // Writers that align a key differently can give two keys one hash. That is then known as the empty string.
  void remember(const KeyHash& hash, const std::string& key) {
    std::lock_guard lock(mutex_);
    if (recent_.size() >= 2 * generation) older_ = std::exchange(recent_, {});
    const auto older = older_.find(hash);
    std::string& known = recent_.try_emplace(hash, older == older_.end() ? key : older->second).first->second;
    if (known != key) known.clear();
  }

  std::optional<std::string> find(const KeyHash& hash) {
    std::lock_guard lock(mutex_);
    for (const auto* keys : {&recent_, &older_})
      if (const auto found = keys->find(hash); found != keys->end()) return found->second;
    return std::nullopt;
  }

private:
  // At least this many of the latest instances are known. Each may have two hashes. Older ones are forgotten.
  static constexpr size_t generation = 100000;

  std::mutex mutex_{};
  std::map<KeyHash, std::string> recent_{}, older_{};
};

}  // namespace zerodds::cyclone

#endif
