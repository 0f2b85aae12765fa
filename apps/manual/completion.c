#include <string.h>

#include "manual.h"

static const char BOARDS[] = "4x4 5x5 6x6 7x7 triangle:5 hexagon:3 pentagram hexagram rings:4 nimbi";

/* The words that a flag's value may be, or NULL. */
static const char *values_of(const flag_spec *spec)
{
    static const char *const values[FLAG_TOTAL] = {
        [FLAG_LEVEL] = "easy medium hard perfect",
        [FLAG_FIRST] = "me computer random",
        [FLAG_MACHINE] = "nimatron redheffer nimrod chapman",
        [FLAG_KIND] = "move side",
        [FLAG_KERNEL] = "avx512 avx2 portable plain",
    };
    return values[spec - flag_specs];
}

static bool takes_path(const flag_spec *spec)
{
    return spec->value_name &&
           (strcmp(spec->value_name, "FILE") == 0 || strcmp(spec->value_name, "DIR") == 0);
}

static const char *operands_of(const command *described)
{
    return described == &book_command ? "build verify" : described->flags & FLAG(AFTER) ? BOARDS : "";
}

/* Inside single quotes, and within zsh's brackets and colons. */
static void write_description(const char *words)
{
    for (; *words; words++)
        if (*words == '\'')
            fputs("'\\''", stdout);
        else
            putchar(strchr(":[]", *words) ? ' ' : *words);
}

void write_bash(void)
{
    puts("_nimtix() {\n    local typed=${COMP_WORDS[COMP_CWORD]} words=\n    COMPREPLY=()\n    case "
         "${COMP_WORDS[COMP_CWORD-1]} in");
    FOR_EACH_FLAG (spec, ~(flag_set)0)
        if (spec->value_name)
            printf("    %s%s%s) words='%s' ;;\n", spec->name, spec->alias ? "|" : "",
                   spec->alias ? spec->alias : "", values_of(spec) ? values_of(spec) : "");
    puts("    *) case \" ${COMP_WORDS[*]:1:COMP_CWORD-1} \" in");
    for (size_t i = 0; i < command_count; i++) {
        printf("        *' %s '*) words='%s", commands[i]->name, operands_of(commands[i]));
        FOR_EACH_FLAG (spec, commands[i]->flags | SHARED_FLAGS)
            printf(" %s", spec->name);
        puts("' ;;");
    }
    fputs("        *) words='--help --version", stdout);
    for (size_t i = 0; i < command_count; i++)
        printf(" %s", commands[i]->name);
    puts("' ;;\n        esac ;;\n    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- "
         "\"$typed\")\n}\ncomplete -o default -F _nimtix nimtix");
}

void write_zsh(void)
{
    puts("#compdef nimtix\nif (( CURRENT == 2 )); then\n    local -a names=(");
    for (size_t i = 0; i < command_count; i++) {
        printf("        '%s:", commands[i]->name);
        write_description(commands[i]->summary);
        puts("'");
    }
    puts("    )\n    _describe command names\n    return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] "
         "in");
    for (size_t i = 0; i < command_count; i++) {
        printf("%s) _arguments", commands[i]->name);
        FOR_EACH_FLAG (spec, commands[i]->flags | SHARED_FLAGS) {
            printf(" \\\n    '%s[", spec->name);
            write_description(spec->help);
            if (values_of(spec))
                printf("]:%s:(%s)'", spec->value_name, values_of(spec));
            else if (spec->value_name)
                printf("]:%s:%s'", spec->value_name, takes_path(spec) ? "_files" : " ");
            else
                fputs("]'", stdout);
        }
        printf(" \\\n    '*:operand:(%s)' ;;\n", operands_of(commands[i]));
    }
    puts("esac");
}

void write_fish(void)
{
    puts("complete -c nimtix -f");
    for (size_t i = 0; i < command_count; i++) {
        const char *name = commands[i]->name;
        printf("complete -c nimtix -n __fish_use_subcommand -a %s -d '", name);
        write_description(commands[i]->summary);
        printf("'\ncomplete -c nimtix -n '__fish_seen_subcommand_from %s' -a '%s'\n", name,
               operands_of(commands[i]));
        FOR_EACH_FLAG (spec, commands[i]->flags | SHARED_FLAGS) {
            printf("complete -c nimtix -n '__fish_seen_subcommand_from %s' -l %s", name, spec->name + 2);
            if (spec->alias && spec->alias[1] != '-')
                printf(" -s %s", spec->alias + 1);
            printf("%s -a '%s' -d '",
                   takes_path(spec)   ? " -rF"
                   : spec->value_name ? " -x"
                                      : "",
                   values_of(spec) ? values_of(spec) : "");
            write_description(spec->help);
            puts("'");
        }
    }
}
