# nimtix_embed(FILE NAME) makes NAME.c in the build folder, which defines NAME[] and NAME_length.
# The command that it adds runs this same file as a script.
if(CMAKE_SCRIPT_MODE_FILE)
    file(READ ${input} hex HEX)
    file(SIZE ${input} length)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    file(WRITE ${name}.c "#include <stddef.h>\nconst unsigned char ${name}[] = \"${escaped}\";\n"
                         "const size_t ${name}_length = ${length};\n")
    return()
endif()

function(nimtix_embed file name)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    add_custom_command(OUTPUT ${name}.c DEPENDS ${file} ${script}
                       COMMAND ${CMAKE_COMMAND} -Dinput=${file} -Dname=${name} -P ${script})
endfunction()
