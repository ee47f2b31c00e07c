# IMPORTS: using the IDL and the headers of other targets, built here or installed.

# Adds `library`, and all that it imports, to two lists of the caller. `import_arguments` gets the generator's
# arguments; `imported_idl` gets the IDL files of a target that is built here, or the folder of an installed one.
function(_zdidl_import library)
  get_property(installed TARGET ${library} PROPERTY IMPORTED)
  if(installed)
    get_property(include_dirs TARGET ${library} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
    list(GET include_dirs 0 header_dir)
    get_property(folders TARGET ${library} PROPERTY ZDIDL_INSTALLED_FOLDERS)
    _zdidl_make_absolute(folders "${header_dir}")
    set(idl "${header_dir}")
  else()
    get_property(header_dir TARGET ${library} PROPERTY ZDIDL_OUTPUT_DIR)
    get_property(folders TARGET ${library} PROPERTY ZDIDL_FOLDERS)
    get_property(idl TARGET ${library} PROPERTY ZDIDL_FILES)
  endif()
  list(APPEND imported_idl ${idl})
  foreach(folder IN LISTS folders)
    # One item for the two lines, so that REMOVE_DUPLICATES keeps them together.
    list(APPEND import_arguments "--import-idl=${folder}\n--import-headers=${header_dir}")
  endforeach()

  if(installed)
    # install(EXPORT) gives these the names, namespace included, that they have in this project.
    get_property(linked TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES)
    foreach(other IN LISTS linked)
      _zdidl_is_idl_target(is_idl "${other}")
      if(is_idl)
        _zdidl_import(${other})
      endif()
    endforeach()
  else()
    # A target built here has its lists stored, as what it imports may be visible only in its own directory.
    get_property(arguments TARGET ${library} PROPERTY ZDIDL_IMPORT_ARGUMENTS)
    get_property(idl TARGET ${library} PROPERTY ZDIDL_IMPORTED_IDL)
    list(APPEND import_arguments ${arguments})
    list(APPEND imported_idl ${idl})
  endif()

  foreach(name IN ITEMS import_arguments imported_idl)
    list(REMOVE_DUPLICATES ${name})
    set(${name} "${${name}}" PARENT_SCOPE)
  endforeach()
endfunction()

function(_zdidl_is_idl_target result_var name)
  set(mapping "")
  if(TARGET "${name}")
    get_property(mapping TARGET "${name}" PROPERTY ZDIDL_MAPPING)
  endif()
  set(${result_var} "${mapping}" PARENT_SCOPE)
endfunction()

# The generator reads imported IDL again, and must see in it what the imported headers hold.
# So the caller's arg_MAPPING and the like take the values of `import`, and may not contradict them.
function(_zdidl_inherit_options import)
  foreach(option IN ITEMS MAPPING NAMESPACE DEFAULT_EXTENSIBILITY ENUM_PREFIX PLAIN_STRUCTS NO_ROS2 ENCODING)
    get_property(theirs TARGET ${import} PROPERTY ZDIDL_${option})
    set(ours "${arg_${option}}")
    if(ours STREQUAL "")
      set(arg_${option} "${theirs}" PARENT_SCOPE)
    elseif(NOT ours STREQUAL theirs AND NOT option STREQUAL "ENCODING" AND NOT ours STREQUAL "native")
      message(FATAL_ERROR "zdidl_generate: ${arg_TARGET} has ${option} ${ours}, but it imports ${import}, which has "
        "${theirs}. Give both the same ${option}.")
    endif()
  endforeach()

  get_property(their_defines TARGET ${import} PROPERTY ZDIDL_DEFINES)
  foreach(theirs IN LISTS their_defines)
    string(REGEX MATCH "^[^=(]*" their_name "${theirs}")
    foreach(ours IN LISTS arg_DEFINES)
      string(REGEX MATCH "^[^=(]*" our_name "${ours}")
      if(our_name STREQUAL their_name AND NOT ours STREQUAL theirs)
        message(FATAL_ERROR "zdidl_generate: ${arg_TARGET} defines ${ours}, but it imports ${import}, which defines "
          "${theirs}. Give both the same value.")
      endif()
    endforeach()
  endforeach()
  if(NOT "${their_defines}" STREQUAL "")
    list(APPEND arg_DEFINES "${their_defines}")
    set(arg_DEFINES "${arg_DEFINES}" PARENT_SCOPE)
  endif()
endfunction()
