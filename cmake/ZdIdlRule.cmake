# The build rule: one run of the generator for a whole target.
#
# Its only OUTPUT is a stamp. The headers are BYPRODUCTS, which the generator leaves alone unless their bytes change,
# so that no C++ is recompiled for a touched IDL file. One custom target owns the stamp, or Make would run two
# generators at once.

# Adds the custom target `${target}_generate`.
function(_zdidl_add_rule target)
  _zdidl_get(${target} WORK_DIR OUTPUTS IMPORTS)
  set(stamp "${work_dir}/generated.stamp")
  set(depfile "${work_dir}/generated.d")
  _zdidl_generate_command(generate ${target})

  set(commands COMMAND ${generate} "--stamp=${stamp}" "--depfile=${depfile}")
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    # Only so does Make notice a deleted or edited header. To Ninja it would be a cycle.
    list(APPEND commands --depfile-outputs)
  endif()
  if(CMAKE_GENERATOR MATCHES "Make")
    # CMake only ever adds to this record of the depfile, so a deleted include would run the rule for ever.
    list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E rm -f
      "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}_generate.dir/compiler_depend.internal")
  endif()
  _zdidl_rule_inputs(inputs ${target})
  add_custom_command(
    OUTPUT "${stamp}"
    BYPRODUCTS ${outputs}
    ${commands}
    DEPENDS ${inputs}
    DEPFILE "${depfile}"
    COMMENT "Generating C++ headers for ${target}"
    VERBATIM)
  _zdidl_add_check_for_edits(checked_stamp ${target} "${generate}")
  add_custom_target(${target}_generate DEPENDS "${stamp}" ${checked_stamp})

  _zdidl_runtime_owner(runtime_owner ${target})
  if(NOT runtime_owner STREQUAL target)
    list(APPEND imports ${runtime_owner}_generate)
  endif()
  foreach(earlier IN LISTS imports)
    add_dependencies(${target}_generate ${earlier})
  endforeach()
  _zdidl_watch_for_shadows("${stamp}")
endfunction()

# Sets `inputs_var` to what the rule needs before its first run. The depfile adds all that a run has read.
function(_zdidl_rule_inputs inputs_var target)
  _zdidl_get(${target} WORK_DIR FILES DEPENDS)
  _zdidl_package_path(bundle dist/zdidl.cjs)
  _zdidl_verifies(verifies ${target})
  if(verifies AND IS_ABSOLUTE "${CMAKE_CXX_COMPILER}")
    list(APPEND depends "${CMAKE_CXX_COMPILER}")
  endif()
  set(${inputs_var} "${work_dir}/arguments.txt" "${bundle}" ${files} ${depends} PARENT_SCOPE)
endfunction()

# Ninja takes an edited output as up to date, so a second rule has the outputs as its inputs.
# Sets `stamp_var` to that rule's output, or for other build tools to nothing.
function(_zdidl_add_check_for_edits stamp_var target generate)
  set(${stamp_var} "" PARENT_SCOPE)
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    return()
  endif()
  _zdidl_get(${target} WORK_DIR OUTPUTS)
  _zdidl_write_file("${work_dir}/headers.txt" "${outputs}")
  add_custom_command(
    OUTPUT "${work_dir}/checked.stamp"
    COMMAND "${CMAKE_COMMAND}" "-DWORK_DIR=${work_dir}" "-DGENERATE=${generate}"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/scripts/RestoreEditedHeaders.cmake"
    DEPENDS ${outputs}
    COMMENT "Checking the headers of ${target} for edits"
    VERBATIM)
  set(${stamp_var} "${work_dir}/checked.stamp" PARENT_SCOPE)
endfunction()

# No rule can depend on a folder that CMake builds in. So the stamp lists the paths there at which a new file would
# shadow an include, and the stamp is removed at the end of configuring if one of them has been made.
function(_zdidl_watch_for_shadows stamp)
  get_property(is_deferred GLOBAL PROPERTY ZDIDL_STAMPS SET)
  set_property(GLOBAL APPEND PROPERTY ZDIDL_STAMPS "${stamp}")
  if(NOT is_deferred)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _zdidl_drop_shadowed_stamps)
  endif()
endfunction()

function(_zdidl_drop_shadowed_stamps)
  get_property(stamps GLOBAL PROPERTY ZDIDL_STAMPS)
  foreach(stamp IN LISTS stamps)
    _zdidl_read_lines(paths "${stamp}")
    foreach(path IN LISTS paths)
      if(EXISTS "${path}")
        file(REMOVE "${stamp}")
      endif()
    endforeach()
  endforeach()
endfunction()
