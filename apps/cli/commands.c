/* nimtix-mpi has a table of its own, and the linker then leaves this one out. */
#include "cli.h"

const command *const commands[] = {&solve_command,      &census_command,  &play_command,   &review_command,
                                   &puzzle_command,     &explain_command, &lesson_command, &worksheet_command,
                                   &conjecture_command, &book_command,    &boards_command, &bench_command,
                                   &web_command};
const size_t command_count = COUNT_OF(commands);
