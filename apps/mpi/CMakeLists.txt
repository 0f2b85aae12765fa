add_executable(nimtix_mpi main.c)
set_target_properties(nimtix_mpi PROPERTIES OUTPUT_NAME nimtix-mpi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(nimtix_mpi PRIVATE nimtix_commands MPI::MPI_C)
