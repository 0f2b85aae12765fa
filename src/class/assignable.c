/* What a teacher can choose from. */
#include "base/json.h"
#include "class/assignment.h"

static void json_course(text *out, const syllabus *course)
{
    json_object(out, NULL);
    json_string(out, "name", course->about.name);
    json_string(out, "title", translated(course->about.title));
    json_array(out, "chapters");
    for (size_t i = 0; i < course->chapter_count; i++) {
        const chapter *one = chapter_at(course, i);
        json_object(out, NULL);
        json_string(out, "name", one->about.name);
        json_string(out, "title", translated(one->about.title));
        json_string(out, "skill", skills[one->skill].name);
        json_string(out, "skill_title", translated(skills[one->skill].title));
        json_number(out, "minutes", one->about.minutes);
        json_number(out, "questions", questions_in(one));
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

char *nimtix_assignable_json(void)
{
    text out = {0};
    json_object(&out, NULL);
    json_array(&out, "courses");
    for (size_t i = 0; i < COURSES; i++)
        json_course(&out, &courses[i]);
    json_end_array(&out);
    json_end_object(&out);
    return text_take(&out);
}
