#include "cli.h"

const command *const commands[] = {&solve_command,      &census_command,  &play_command,   &review_command,
                                   &puzzle_command,     &explain_command, &lesson_command, &worksheet_command,
                                   &conjecture_command, &book_command,    &boards_command, &bench_command};
const size_t command_count = COUNT_OF(commands);

int main(int argc, char **argv)
{
    return run_program(argc, argv);
}
