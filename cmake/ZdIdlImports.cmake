# IMPORTS: using the IDL and the headers of other targets, built here or installed.

# Completes the target's settings, and sets three lists that cover its imports and all that those import:
# IMPORT_ARGUMENTS for the generator, IMPORTED_SOURCES that have headers there, and IMPORTED_PATHS that others install.
function(_zdidl_settle_imports target)
  _zdidl_get(${target} IMPORTS)
  _zdidl_inherit_mapping(${target})
  _zdidl_inherit(${target} DEFAULT_EXTENSIBILITY appendable)
  _zdidl_inherit(${target} NAMESPACE "")
  _zdidl_inherit(${target} ENUM_PREFIX FALSE)
  _zdidl_inherit(${target} PLAIN_STRUCTS FALSE)
  _zdidl_inherit(${target} NO_ROS2 FALSE)
  foreach(import IN LISTS imports)
    _zdidl_inherit_encoding(${target} ${import})
    _zdidl_inherit_defines(${target} ${import})
    _zdidl_check_views(${target} ${import})
    _zdidl_import(${target} ${import})
  endforeach()
endfunction()

function(_zdidl_is_idl_target result_var name)
  set(mapping "")
  if(TARGET "${name}")
    _zdidl_get("${name}" MAPPING)
  endif()
  set(${result_var} "${mapping}" PARENT_SCOPE)
endfunction()

function(_zdidl_import target import)
  get_property(is_installed TARGET ${import} PROPERTY IMPORTED)
  if(is_installed)
    _zdidl_import_installed(${target} ${import})
  else()
    _zdidl_import_built_here(${target} ${import})
  endif()
endfunction()

function(_zdidl_import_installed target import)
  get_property(include_dirs TARGET ${import} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  list(GET include_dirs 0 header_dir)
  _zdidl_get(${import} INSTALLED_FOLDERS)
  _zdidl_make_absolute(folders "${installed_folders}" "${header_dir}")
  _zdidl_add_import_folders(${target} "${folders}" "${header_dir}")
  _zdidl_extend(${target} IMPORTED_PATHS "${header_dir}")

  # install(EXPORT) gives these the names, namespace included, that they have in this project.
  get_property(linked TARGET ${import} PROPERTY INTERFACE_LINK_LIBRARIES)
  foreach(other IN LISTS linked)
    _zdidl_is_idl_target(is_idl "${other}")
    if(is_idl)
      _zdidl_import(${target} ${other})
    endif()
  endforeach()
endfunction()

# Its own lists stand in for what it imports, as those targets may be visible only in its directory.
function(_zdidl_import_built_here target import)
  _zdidl_get(${import} OUTPUT_DIR OUTPUTS FILES SOURCES PACKAGE_FOLDERS IMPORT_ARGUMENTS IMPORTED_SOURCES IMPORTED_PATHS)
  _zdidl_search_folders(folders ${import})
  list(APPEND folders ${package_folders})
  _zdidl_add_import_folders(${target} "${folders}" "${output_dir}")
  _zdidl_extend(${target} IMPORT_ARGUMENTS ${import_arguments})
  _zdidl_extend(${target} IMPORTED_SOURCES ${sources} ${imported_sources})
  _zdidl_extend(${target} IMPORTED_PATHS ${files} ${sources} ${outputs} ${imported_paths})
endfunction()

# Sets `folders_var` to the folders below which the target's IDL is found by its path.
function(_zdidl_search_folders folders_var target)
  _zdidl_get(${target} BASE_DIR INCLUDES SOURCE_FOLDERS)
  set(folders ${base_dir} ${includes} ${source_folders})
  list(REMOVE_DUPLICATES folders)
  set(${folders_var} "${folders}" PARENT_SCOPE)
endfunction()

function(_zdidl_add_import_folders target idl_folders header_dir)
  foreach(folder IN LISTS idl_folders)
    # One item for the two lines, so that they stay together when repeats are removed.
    _zdidl_extend(${target} IMPORT_ARGUMENTS "--import-idl=${folder}\n--import-headers=${header_dir}")
  endforeach()
endfunction()

# Adds the further arguments to the target's list ZDIDL_<key>, without repeats.
function(_zdidl_extend target key)
  get_property(items TARGET ${target} PROPERTY ZDIDL_${key})
  list(APPEND items ${ARGN})
  list(REMOVE_DUPLICATES items)
  set_property(TARGET ${target} PROPERTY ZDIDL_${key} "${items}")
endfunction()
