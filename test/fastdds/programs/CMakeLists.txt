# Our programs and their peers, on whichever Fast DDS and Cyclone DDS come first in CMAKE_PREFIX_PATH.
cmake_minimum_required(VERSION 3.20)
project(fastdds_tests C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(ZdIdl REQUIRED COMPONENTS DDS FastDDS)
find_package(CycloneDDS REQUIRED)
include(../peers.cmake)
include_directories(../../support)

zdidl_generate(TARGET exchange FILES exchange.idl local.idl TYPE_SUPPORT)
file(GLOB_RECURSE messages ros/*.msg)
zdidl_generate(TARGET ros FILES ${messages} BASE_DIR ros
  TYPE_SUPPORT std_msgs::msg::String sensor_msgs::msg::Imu test_msgs::msg::WStrings)

add_executable(classic_driver driver.cpp)
set_target_properties(classic_driver PROPERTIES CXX_STANDARD 11)
target_link_libraries(classic_driver PRIVATE exchange ros ZdIdl::FastDDS)

add_executable(native_driver driver.cpp)
target_compile_definitions(native_driver PRIVATE NATIVE)
target_link_libraries(native_driver PRIVATE exchange ros ZdIdl::FastDDS)

add_executable(cyclone_echo cyclone_echo.cpp)
set_target_properties(cyclone_echo PROPERTIES CXX_STANDARD 11)
target_link_libraries(cyclone_echo PRIVATE exchange ros ZdIdl::DDS)

add_executable(cyclone_api cyclone_echo.cpp)
target_compile_definitions(cyclone_api PRIVATE NATIVE)
target_link_libraries(cyclone_api PRIVATE exchange ros ZdIdl::DDS)

# fastddsgen writes one output for each input, so it gets the two files as one.
file(READ exchange.idl exchange)
file(READ theirs.idl theirs)
string(REPLACE "#include \"exchange.idl\"" "${exchange}" theirs "${theirs}")
file(CONFIGURE OUTPUT theirs.idl CONTENT "@theirs@" @ONLY)
add_executable(generated_echo generated_echo.cpp)
use_fastddsgen(generated_echo "${CMAKE_CURRENT_BINARY_DIR}/theirs.idl")

zdidl_generate(TARGET our_shapes FILES shapes.idl MAPPING native)
add_executable(shapes shapes.cpp)
target_link_libraries(shapes PRIVATE our_shapes ZdIdl::FastDDS)
use_fastddsgen(shapes "${CMAKE_CURRENT_SOURCE_DIR}/shapes.idl")

find_program(IDLC idlc REQUIRED)
if(CycloneDDS_VERSION VERSION_LESS 11)
  set(definitions NO_WIDE_STRINGS)
endif()
list(TRANSFORM definitions PREPEND -D)
add_custom_command(OUTPUT exchange.c exchange.h DEPENDS exchange.idl
  COMMAND "${IDLC}" -x final ${definitions} "${CMAKE_CURRENT_SOURCE_DIR}/exchange.idl")
add_executable(idlc_echo idlc_echo.c exchange.c)
target_compile_options(idlc_echo PRIVATE ${definitions})
target_include_directories(idlc_echo PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(idlc_echo PRIVATE CycloneDDS::ddsc)

file(CONFIGURE OUTPUT versions.json CONTENT [[{ "fastDds": "@FastDDS_VERSION@", "cyclone": "@CycloneDDS_VERSION@" }]])
