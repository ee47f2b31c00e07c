# Where Node.js, the generator and the runtime are.

# Sets `path_var` to the absolute form of `path`, which is relative to ZdIdl's own folder.
function(_zdidl_package_path path_var path)
  get_filename_component(path "../${path}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(${path_var} "${path}" PARENT_SCOPE)
endfunction()

# For components: sets package_dir and runtime_dir.
function(_zdidl_locate_package)
  _zdidl_package_path(package_dir .)
  set(package_dir "${package_dir}" PARENT_SCOPE)
  set(runtime_dir "${package_dir}/packages/runtime/include" PARENT_SCOPE)
endfunction()

# Caches ZDIDL_NODE, and sets `problem_var` to what is wrong with it, or to nothing.
function(_zdidl_find_node problem_var)
  # The generator runs on the build machine, never in a cross compiler's sysroot.
  find_program(ZDIDL_NODE NAMES node nodejs NO_CMAKE_FIND_ROOT_PATH DOC "The Node.js that runs ZdIdl")
  set(advice "Install it, or set ZDIDL_NODE to its path.")
  set(problem "")
  if(NOT ZDIDL_NODE)
    set(problem "ZdIdl needs Node.js 20.19 or later, and none was found. ${advice}")
  else()
    execute_process(COMMAND "${ZDIDL_NODE}" --version OUTPUT_VARIABLE version ERROR_QUIET)
    if(NOT version MATCHES "^v([0-9.]+)")
      set(problem "ZdIdl needs Node.js 20.19 or later, and ${ZDIDL_NODE} does not run as one. ${advice}")
    elseif(CMAKE_MATCH_1 VERSION_LESS 20.12)  # as in the command itself
      set(problem "ZdIdl needs Node.js 20.19 or later, and ${ZDIDL_NODE} is ${CMAKE_MATCH_1}. ${advice}")
    endif()
  endif()
  set(${problem_var} "${problem}" PARENT_SCOPE)
endfunction()

function(_zdidl_find_tools problem_var)
  _zdidl_package_path(package_dir .)
  _zdidl_package_path(bundle dist/zdidl.cjs)
  _zdidl_find_node(problem)
  if(NOT problem AND NOT EXISTS "${bundle}")
    set(problem "ZdIdl's generator, ${bundle}, is not built. Run \"npm install\" in ${package_dir}.")
  endif()
  set(${problem_var} "${problem}" PARENT_SCOPE)
endfunction()

# A git checkout has only the generator's sources, and a pull changes them. A packed copy has only the bundle.
function(_zdidl_set_up_checkout)
  _zdidl_package_path(package_dir .)
  if(NOT EXISTS "${package_dir}/scripts/setup.mjs")
    return()
  endif()
  _zdidl_find_node(problem)
  if(problem)
    message(FATAL_ERROR "${problem}")
  endif()
  message(STATUS "Building ZdIdl's generator")
  execute_process(COMMAND "${ZDIDL_NODE}" scripts/setup.mjs WORKING_DIRECTORY "${package_dir}" RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "ZdIdl's generator could not be built. Run \"npm install\" in ${package_dir} to see why.")
  endif()
  file(GLOB_RECURSE sources "${package_dir}/packages/*.ts" "${package_dir}/packages/*.ne")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources} "${package_dir}/package-lock.json")
endfunction()
