# The build rule: one run of the generator for a whole target.
#
# Its only OUTPUT is a stamp. The headers are BYPRODUCTS, which the generator leaves alone unless their bytes change,
# so that no C++ is recompiled for a touched IDL file. One custom target owns the stamp, or Make would run two
# generators at once.

# Writes a file only if its text changes, so that configuring again rebuilds nothing.
function(_zdidl_write_file path text)
  file(CONFIGURE OUTPUT "${path}" CONTENT "@text@" @ONLY)
endfunction()

# No rule can depend on a folder that CMake builds in. So a stamp lists the files there that would shadow an include,
# and it goes if configuring has made one.
function(_zdidl_drop_shadowed_stamps)
  get_property(stamps GLOBAL PROPERTY ZDIDL_STAMPS)
  foreach(stamp IN LISTS stamps)
    if(EXISTS "${stamp}")
      file(STRINGS "${stamp}" paths ENCODING UTF-8)
      foreach(path IN LISTS paths)
        if(EXISTS "${path}")
          file(REMOVE "${stamp}")
        endif()
      endforeach()
    endif()
  endforeach()
endfunction()

# Adds the custom target `${target}_generate`. `arguments` are lines, and `headers` are absolute.
function(_zdidl_add_rule target work_dir arguments headers depends)
  _zdidl_locate_package()
  set(owner ${target}_generate)
  set(stamp "${work_dir}/generated.stamp")
  set(depfile "${work_dir}/generated.d")

  # In a file, arguments have no length limit and pass through no shell.
  _zdidl_write_file("${work_dir}/arguments.txt" "${arguments}")
  set(generate "${ZDIDL_NODE}" "${bundle}" generate "@${work_dir}/arguments.txt")
  set(commands COMMAND ${generate} "--stamp=${stamp}" "--depfile=${depfile}")
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    # Only so does Make notice a deleted or edited header. To Ninja it would be a cycle.
    list(APPEND commands --depfile-outputs)
  endif()
  if(CMAKE_GENERATOR MATCHES "Make")
    # CMake only ever adds to this record of the depfile, so a deleted include would run the rule for ever.
    list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E rm -f
      "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${owner}.dir/compiler_depend.internal")
  endif()
  add_custom_command(
    OUTPUT "${stamp}"
    BYPRODUCTS ${headers}
    ${commands}
    DEPENDS "${work_dir}/arguments.txt" "${bundle}" ${depends}
    DEPFILE "${depfile}"
    COMMENT "Generating C++ headers for ${target}"
    VERBATIM)
  set(outputs "${stamp}")

  if(CMAKE_GENERATOR MATCHES "Ninja")
    # Ninja takes an edited output as up to date, so a second rule has the headers as its inputs.
    _zdidl_write_file("${work_dir}/headers.txt" "${headers}")
    add_custom_command(
      OUTPUT "${work_dir}/checked.stamp"
      COMMAND "${CMAKE_COMMAND}" "-DWORK_DIR=${work_dir}" "-DGENERATE=${generate}"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/scripts/RestoreEditedHeaders.cmake"
      DEPENDS ${headers}
      COMMENT "Checking the headers of ${target} for edits"
      VERBATIM)
    list(APPEND outputs "${work_dir}/checked.stamp")
  endif()
  add_custom_target(${owner} DEPENDS ${outputs})

  get_property(is_deferred GLOBAL PROPERTY ZDIDL_STAMPS SET)
  set_property(GLOBAL APPEND PROPERTY ZDIDL_STAMPS "${stamp}")
  if(NOT is_deferred)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _zdidl_drop_shadowed_stamps)
  endif()

  # Another version of the generator may have other runtime headers.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${bundle}")
endfunction()
