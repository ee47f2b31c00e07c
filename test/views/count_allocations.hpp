// Replaces operator new, so one source file of a program includes it.
#include <cstdlib>
#include <new>

#include "agreement.hpp"

void* operator new(size_t size, const std::nothrow_t&) noexcept {
  ++allocation_count;
  return std::malloc(size ? size : 1);
}

void* operator new(size_t size) { return operator new(size, std::nothrow); }
void* operator new[](size_t size) { return operator new(size, std::nothrow); }
void* operator new[](size_t size, const std::nothrow_t&) noexcept { return operator new(size, std::nothrow); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t) noexcept { std::free(memory); }
void operator delete[](void* memory) noexcept { std::free(memory); }
void operator delete[](void* memory, size_t) noexcept { std::free(memory); }
