// Idle objects, to be used again. One thread mostly takes what another gives back, so giving needs no lock.
#ifndef ZERODDS_CYCLONE_POOL_HPP
#define ZERODDS_CYCLONE_POOL_HPP

#include <atomic>
#include <mutex>
#include <utility>

namespace zerodds::cyclone {

struct Pooled {
  Pooled* next_idle = nullptr;
};

template <class Item> class Pool {
public:
  // Null if there is none.
  Item* take() {
    std::lock_guard lock(mutex_);
    if (!ready_) {
      ready_ = given_.exchange(nullptr, std::memory_order_acquire);
      given_weight_.store(0, std::memory_order_relaxed);
    }
    return ready_ ? static_cast<Item*>(std::exchange(ready_, ready_->next_idle)) : nullptr;
  }

  // Keeps the item, which holds about `weight` bytes, or deletes it.
  void give(Item* item, size_t weight) {
    if (given_weight_.load(std::memory_order_relaxed) < weight_limit) {
      given_weight_.fetch_add(weight, std::memory_order_relaxed);
      item->next_idle = given_.load(std::memory_order_relaxed);
      while (item->next_idle != &closed_)
        if (given_.compare_exchange_weak(item->next_idle, item, std::memory_order_release)) return;
    }
    delete item;
  }

  // Deletes the items, and any that come later. Nothing may be taken after this.
  void close() {
    for (Pooled* list : {std::exchange(ready_, nullptr), given_.exchange(&closed_)})
      while (list) delete static_cast<Item*>(std::exchange(list, list->next_idle));
  }

private:
  static constexpr size_t weight_limit = size_t{8} << 20;  // for each of the two lists
  static constexpr size_t cache_line = 64;

  std::mutex mutex_{};
  Pooled* ready_ = nullptr;
  alignas(cache_line) std::atomic<Pooled*> given_{nullptr};
  std::atomic<size_t> given_weight_{0};
  Pooled closed_{};
};

}  // namespace zerodds::cyclone

#endif
