# libnimtix. Tests link the objects, to reach what the library hides.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    list(FILTER library_sources EXCLUDE REGEX "kernel_avx")
else()
    # Only these two files may use more than the baseline instructions; kernel.c checks the processor.
    set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
    set_source_files_properties(src/solve/sweep/kernel_avx2.c PROPERTIES COMPILE_OPTIONS "${avx2_flags}")
    set_source_files_properties(src/solve/sweep/kernel_avx512.c PROPERTIES COMPILE_OPTIONS "${avx2_flags};-mavx512f")
    set_source_files_properties(src/solve/sweep/kernel.c PROPERTIES COMPILE_DEFINITIONS NIMTIX_X86_KERNELS)
endif()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    list(FILTER library_sources EXCLUDE REGEX "src/platform/")
    list(APPEND library_sources src/platform/wasm.c src/platform/wasm_files.c)
else()
    list(FILTER library_sources EXCLUDE REGEX "src/platform/wasm")
    find_package(Threads REQUIRED)
    set(system_libraries Threads::Threads m)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

find_path(XXHASH_FOLDER xxhash.h REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# A copy in a folder of its own, so that a cross-compiler sees no other header of this machine.
configure_file(${XXHASH_FOLDER}/xxhash.h xxhash/xxhash.h COPYONLY)
nimtix_embed(data/6x6.book built_in_book)

add_library(nimtix_objects OBJECT ${library_sources} built_in_book.c)
target_include_directories(nimtix_objects SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/xxhash)
target_include_directories(nimtix_objects PUBLIC include src)
target_link_libraries(nimtix_objects PUBLIC ${system_libraries})

add_library(nimtix STATIC $<TARGET_OBJECTS:nimtix_objects>)
add_library(nimtix::nimtix ALIAS nimtix)
target_include_directories(nimtix PUBLIC include)
target_link_libraries(nimtix PUBLIC ${system_libraries})
