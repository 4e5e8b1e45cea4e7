#include "host/live/moderator.h"

#include <ctype.h>

#include "host/env/config/values.h"
#include "host/live/moderation.h"
#include "host/live/terms.h"

enum { USUAL_MUTE = HOUR, MOST_WORDS = LINE_MOST_CHARACTERS / 2 + 1 };

static const char commands[] = "/mute /unmute /kick";
static const char help[] = "Commands: /mute NAME [30m] [REASON], /unmute NAME, /kick NAME [REASON]";

static bool aim(struct act *act, struct env *env, const char *name, struct problem *problem)
{
    if (!text_is_name(bytes_of(name)) || (moderation_aim(act, name, problem) && !act->account))
        return problem_set(problem, "nobody here is called %s", name);
    if (act->account && moderation_is_moderator(env, act->account))
        return problem_set(problem, "%s is a moderator, and answers to the host alone", act->target);
    return act->account != 0;
}

/* `words` are the command, a name and the terms. */
static bool obey(struct peer *moderator, char *const *words, struct buffer *report, struct problem *problem)
{
    struct act act = {peers_of(moderator), moderator->name};
    struct terms terms = {0};
    bool is_done = aim(&act, moderator->env, words[1], problem) && terms_read(words + 2, TERMS_LOOSE, &terms, problem);
    act.reason = buffer_text(&terms.reason);
    act.duration = terms.duration == TERMS_NOT_GIVEN ? USUAL_MUTE : terms.duration;
    if (is_done && words_include("/mute", *words))
        is_done = moderation_impose(&act, SANCTION_MUTE, report, problem);
    else if (is_done && terms.duration != TERMS_NOT_GIVEN)
        is_done = problem_set(problem, "only /mute takes a length of time");
    else if (is_done && words_include("/unmute", *words))
        is_done = moderation_lift(&act, SANCTION_MUTE, report, problem);
    else if (is_done)
        is_done = moderation_kick(&act, report, problem);
    buffer_free(&terms.reason);
    return is_done;
}

static void answer(struct peer *moderator, char *const *words)
{
    struct buffer report = {0};
    struct problem problem;
    if (!words_include(commands, *words) || !words[1])
        buffer_printf(&report, "%s\n", help);
    else if (!obey(moderator, words, &report, &problem))
        buffer_printf(&report, "Not done: %s.\n", problem.text);
    for (const char *line = buffer_text(&report); *line; line = strchr(line, '\n') + 1)
        send_announcement(moderator, "%.*s", (int)strcspn(line, "\n"), line);
    buffer_free(&report);
}

bool moderator_takes_line(struct peer *speaker, struct bytes line)
{
    if (line.size < 2 || *line.data != '/' || !isalpha((unsigned char)line.data[1]))
        return false;
    char text[4 * LINE_MOST_CHARACTERS + 1], *rest, *words[MOST_WORDS + 1] = {0};
    text_copy(text, sizeof text, line);
    for (int i = 0; i < MOST_WORDS && (words[i] = strtok_r(i ? NULL : text, " ", &rest)); i++)
        continue;
    /* A moderator's slip of the finger is not said aloud. Anybody else may well mean "/me waves". */
    if (moderation_is_moderator(speaker->env, speaker->account))
        answer(speaker, words);
    else if (words_include(commands, text))
        send_announcement(speaker, "Only moderators can %s. In your own game, | mutes whom you like.", text);
    else
        return false;
    return true;
}
