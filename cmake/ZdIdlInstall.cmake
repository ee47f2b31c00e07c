# zdidl_install(): installs a target of zdidl_generate() with its headers, the runtime and its IDL. See docs/cmake.md.

function(zdidl_install)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TARGET;EXPORT;DESTINATION;COMPONENT" "")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_TARGET)
    message(FATAL_ERROR "The call is zdidl_install(TARGET name [EXPORT set] [DESTINATION folder] [COMPONENT name]).")
  endif()
  if(TARGET ${arg_TARGET})
    foreach(key IN ITEMS FILES HEADERS FOLDERS OWN_FOLDERS OUTPUT_DIR WORK_DIR COMPATIBLE_WITH IMPORTED_IDL)
      get_property(its_${key} TARGET ${arg_TARGET} PROPERTY ZDIDL_${key})
    endforeach()
  endif()
  if(NOT its_WORK_DIR)
    message(FATAL_ERROR "zdidl_install: ${arg_TARGET} is not a target of zdidl_generate(). Call that first.")
  endif()
  if(NOT DEFINED arg_DESTINATION AND CMAKE_INSTALL_INCLUDEDIR)
    set(arg_DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  elseif(NOT DEFINED arg_DESTINATION)
    set(arg_DESTINATION include)
  endif()
  foreach(keyword IN ITEMS EXPORT COMPONENT)
    set(${keyword}_option "")
    if(DEFINED arg_${keyword})
      set(${keyword}_option ${keyword} "${arg_${keyword}}")
    endif()
  endforeach()

  _zdidl_runtime_headers(headers)
  list(APPEND headers ${its_HEADERS})
  list(TRANSFORM headers PREPEND "${its_OUTPUT_DIR}/")
  _zdidl_idl_roots(roots "${its_FOLDERS}" "${its_OWN_FOLDERS}")
  _zdidl_install_below("${its_OUTPUT_DIR}" "${headers}")
  _zdidl_install_below("${roots}" "${its_FILES}")

  # Which files are generated inline in others is known only once the generator has run.
  _zdidl_locate_package()
  set(others "${package_dir}/dist" ${its_COMPATIBLE_WITH} ${its_FILES} ${its_IMPORTED_IDL})
  install(CODE "
    include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/scripts/InstallInlinedIdl.cmake]==])
    _zdidl_install_inlined([==[${its_WORK_DIR}/generated.d]==] [==[${arg_DESTINATION}]==] [==[${roots}]==]
      [==[${others}]==])"
    ${COMPONENT_option})

  set(installed_folders "")
  foreach(folder IN LISTS its_FOLDERS)
    _zdidl_below_root(folder "${roots}")
    list(APPEND installed_folders "${folder}")
  endforeach()
  list(REMOVE_DUPLICATES installed_folders)
  set_property(TARGET ${arg_TARGET} PROPERTY ZDIDL_INSTALLED_FOLDERS "${installed_folders}")
  set_property(TARGET ${arg_TARGET} APPEND PROPERTY EXPORT_PROPERTIES
    ZDIDL_INSTALLED_FOLDERS ZDIDL_MAPPING ZDIDL_DEFAULT_EXTENSIBILITY ZDIDL_ENUM_PREFIX ZDIDL_ENCODING ZDIDL_DEFINES
    ZDIDL_NAMESPACE ZDIDL_PLAIN_STRUCTS ZDIDL_NO_ROS2 ZDIDL_VIEWS)

  # First, because that is where an importer looks for it.
  target_include_directories(${arg_TARGET} BEFORE INTERFACE "$<INSTALL_INTERFACE:${arg_DESTINATION}>")
  install(TARGETS ${arg_TARGET} ${EXPORT_option})
  if(TARGET ${arg_TARGET}_type_support)
    install(TARGETS ${arg_TARGET}_type_support ${EXPORT_option} ${COMPONENT_option})
  endif()
endfunction()

# Installs each of `files` at its path below one of `roots`. Reads the variables of zdidl_install().
function(_zdidl_install_below roots files)
  foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    _zdidl_below_root(folder "${roots}")
    string(REGEX REPLACE "/\\.$" "" destination "${arg_DESTINATION}/${folder}")
    cmake_path(GET file FILENAME name)
    if(IS_SYMLINK "${file}")
      file(REAL_PATH "${file}" file)
    endif()
    install(FILES "${file}" DESTINATION "${destination}" RENAME "${name}" ${COMPONENT_option})
  endforeach()
endfunction()

# Sets `roots_var` to the folders whose contents are installed side by side, so that every #include still resolves:
# the outermost of `folders`. Files that have no base may name each other with "..", so their folders stay together.
function(_zdidl_idl_roots roots_var folders own_folders)
  set(common "")
  foreach(folder IN LISTS own_folders)
    _zdidl_first_holder(tree "${folder}" "${CMAKE_BINARY_DIR};${CMAKE_SOURCE_DIR}")
    if(NOT tree STREQUAL CMAKE_SOURCE_DIR)
      continue()
    elseif(common STREQUAL "")
      set(common "${folder}")
    endif()
    cmake_path(IS_PREFIX common "${folder}" holds)
    while(NOT holds)
      cmake_path(GET common PARENT_PATH common)
      cmake_path(IS_PREFIX common "${folder}" holds)
    endwhile()
  endforeach()

  # Sorted, a folder comes before those inside it.
  list(APPEND folders ${common})
  list(SORT folders)
  set(${roots_var} "${folders}" PARENT_SCOPE)
endfunction()
