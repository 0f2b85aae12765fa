# libnimtix. Tests link the objects, to reach what the libraries hide.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.c)
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    list(FILTER library_sources EXCLUDE REGEX "_avx")
else()
    # Only these three files may use more than the baseline instructions; kernel.c checks the processor.
    set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
    set_source_files_properties(src/kernel/kernel_avx2.c src/nimbers/grid_avx2.c PROPERTIES COMPILE_OPTIONS "${avx2_flags}")
    set_source_files_properties(src/kernel/kernel_avx512.c PROPERTIES COMPILE_OPTIONS "${avx2_flags};-mavx512f")
    set_source_files_properties(src/kernel/kernel.c src/nimbers/grid.c PROPERTIES COMPILE_DEFINITIONS NIMTIX_X86_KERNELS)
endif()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    list(FILTER library_sources EXCLUDE REGEX "src/platform/(posix|files)")
else()
    list(FILTER library_sources EXCLUDE REGEX "src/platform/wasm")
    find_package(Threads REQUIRED)
    set(system_libraries Threads::Threads m)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

find_path(XXHASH_FOLDER xxhash.h NO_CMAKE_FIND_ROOT_PATH)
if(NOT XXHASH_FOLDER)
    message(FATAL_ERROR "nimtix needs xxhash.h, from libxxhash-dev. `make run` installs it on Debian and Ubuntu.")
endif()
file(READ ${XXHASH_FOLDER}/xxhash.h xxhash_header)
string(REGEX MATCH "define XXH_VERSION_MAJOR +([0-9]+).*define XXH_VERSION_MINOR +([0-9]+)" xxhash_header "${xxhash_header}")
if("${CMAKE_MATCH_1}.${CMAKE_MATCH_2}" VERSION_LESS 0.8)
    message(FATAL_ERROR "nimtix needs xxHash 0.8 or later: with ${XXHASH_FOLDER}/xxhash.h, its books and work folders "
                        "would have checksums that no other build accepts. Set XXHASH_FOLDER to a newer one.")
endif()

# A copy in a folder of its own, so that a cross-compiler sees no other header of this machine.
configure_file(${XXHASH_FOLDER}/xxhash.h xxhash/xxhash.h COPYONLY)
nimtix_embed(${PROJECT_SOURCE_DIR}/data/6x6.book built_in_book)

add_library(nimtix_objects OBJECT ${library_sources} ${catalogue_sources} built_in_book.c)
target_include_directories(nimtix_objects SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/xxhash)
target_include_directories(nimtix_objects PUBLIC include src)
target_link_libraries(nimtix_objects PUBLIC ${system_libraries})

# For the front ends: the public API, and the private module that they share with it, src/base and src/platform.
add_library(nimtix_private STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:nimtix_objects>)
set_target_properties(nimtix_private PROPERTIES LINKER_LANGUAGE C)
target_include_directories(nimtix_private PUBLIC include src)
target_link_libraries(nimtix_private PUBLIC ${system_libraries})

function(nimtix_library target kind alias)
    add_library(${target} ${kind} ${ARGN})
    add_library(nimtix::${alias} ALIAS ${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME nimtix EXPORT_NAME ${alias} LINKER_LANGUAGE C)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${target} PRIVATE ${system_libraries})
endfunction()

# An archive would show every internal name. One merged object can make them local.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
    add_custom_command(OUTPUT nimtix.o DEPENDS nimtix_objects $<TARGET_OBJECTS:nimtix_objects> COMMAND_EXPAND_LISTS
                       COMMAND ${CMAKE_LINKER} -r -o nimtix.o $<TARGET_OBJECTS:nimtix_objects>
                       COMMAND ${CMAKE_OBJCOPY} --localize-hidden nimtix.o)
    nimtix_library(nimtix STATIC nimtix nimtix.o)
else()
    nimtix_library(nimtix STATIC nimtix $<TARGET_OBJECTS:nimtix_objects>)
endif()

if(system_libraries)
    nimtix_library(nimtix_shared SHARED shared $<TARGET_OBJECTS:nimtix_objects>)
    set_target_properties(nimtix_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
endif()
