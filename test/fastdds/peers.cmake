# For the test and the benchmark: programs on fastddsgen's types, and everyone's loopback.hpp.
find_package(FastDDS REQUIRED CONFIG NAMES fastdds fastrtps)
find_program(FASTDDSGEN fastddsgen REQUIRED)
if(TARGET fastdds)
  execute_process(COMMAND "${FASTDDSGEN}" -version OUTPUT_VARIABLE generator_version)
  if(generator_version MATCHES "fastddsgen version [1-3]\\.")
    message(FATAL_ERROR "Fast DDS 3 needs fastddsgen 4. Add its prefix to CMAKE_PREFIX_PATH.")
  endif()
endif()
include_directories("${CMAKE_CURRENT_LIST_DIR}/../../examples/fastdds-pubsub")

# The program's source includes the generated sources, whose warnings are not ours.
function(use_fastddsgen program idl)
  cmake_path(GET idl STEM name)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/fastddsgen")
  set(output "${folder}/${name}PubSubTypes.cxx")
  if(TARGET fastdds)
    set(type_objects "${folder}/${name}TypeObjectSupport.cxx")
    set_source_files_properties("${type_objects}" PROPERTIES COMPILE_OPTIONS -w)
  endif()
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${output}" ${type_objects} DEPENDS "${idl}" WORKING_DIRECTORY "${folder}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${idl}" .
    COMMAND "${FASTDDSGEN}" -cs -replace ${name}.idl)
  set_source_files_properties("${output}" PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(${program} PRIVATE "${output}" ${type_objects})
  target_include_directories(${program} SYSTEM PRIVATE "${folder}")
  target_link_libraries(${program} PRIVATE $<IF:$<TARGET_EXISTS:fastdds>,fastdds,fastrtps>)
endfunction()
