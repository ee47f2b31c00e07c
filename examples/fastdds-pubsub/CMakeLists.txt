# cmake -S . -B build && cmake --build build, then run `build/weather sub` and `build/weather pub`.
cmake_minimum_required(VERSION 3.20)
project(weather CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(ZdIdl REQUIRED COMPONENTS FastDDS HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../../cmake")
zdidl_generate(TARGET msgs FILES weather.idl) # before C++17, add TYPE_SUPPORT

add_executable(weather main.cpp)
target_link_libraries(weather PRIVATE msgs ZdIdl::FastDDS)
