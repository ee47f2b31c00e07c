# cmake -S . -B build && cmake --build build, then run build/engines. It builds on Cyclone DDS 0.10 and 11.
cmake_minimum_required(VERSION 3.20)
project(cyclone_api LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 98)

find_package(ZdIdl REQUIRED COMPONENTS DDS HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../../cmake")
zdidl_generate(TARGET ship_types FILES ship.idl TYPE_SUPPORT)

add_executable(engines engines.cpp)
target_link_libraries(engines PRIVATE ship_types ZdIdl::DDS)
