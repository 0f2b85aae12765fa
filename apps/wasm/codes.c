/* Short codes, to and from links. */
#include "bridge.h"

nimtix_status job_code(request *asked)
{
    char *code;
    TRY(nimtix_link_to_code(asked->text, &code, &asked->error));
    json_taken_string(&asked->reply, "code", code);
    return NIMTIX_OK;
}

nimtix_status job_decode(request *asked)
{
    char *link;
    TRY(nimtix_link_from_code(asked->text, asked->text_length, &link, &asked->error));
    json_taken_string(&asked->reply, "link", link);
    return NIMTIX_OK;
}
