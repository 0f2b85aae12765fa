/* Help, made from the tables of commands and flags. */
#include "cli.h"

static void print_flags(flag_set flags)
{
    FOR_EACH_FLAG (spec, flags) {
        int width = printf("  %s%s%s %s", spec->alias ? spec->alias : "", spec->alias ? ", " : "", spec->name,
                           spec->value_name ? spec->value_name : "");
        printf("%*s%s\n", width < 24 ? 24 - width : 1, "", spec->help);
    }
}

void print_help(const command *chosen)
{
    if (chosen) {
        printf("Usage: nimtix %s %s [FLAGS]\n%s.\n\nExamples:\n%s\nFlags:\n", chosen->name, chosen->operands,
               chosen->summary, chosen->examples);
        print_flags(chosen->flags | SHARED_FLAGS);
        return;
    }
    puts("nimtix solves, plays and teaches Nim and Tac Tix.\n\nUsage: nimtix COMMAND [POSITION] "
         "[FLAGS]\n\nCommands:");
    for (size_t i = 0; i < command_count; i++)
        printf("  %-12s%s\n", commands[i]->name, commands[i]->summary);
    puts("\nPositions:\n"
         "  3,4,5                 Nim piles\n"
         "  4x4  .oo/ooo/ooo      Tac Tix, rows by columns, or drawn with gaps\n"
         "  triangle:5  2x3x4     other boards: see nimtix boards\n"
         "  lines:1-2-3,3-4-5     any figure, as its lines\n\nRules:");
    print_flags(RULE_FLAGS);
    puts("\nFor a command's examples and flags: nimtix COMMAND --help");
}
