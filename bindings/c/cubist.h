/* Cubist for C, and for any language that can call C. Link with -lcubist.
 *
 * A program that was built with this header runs with every later libcubist.so.1: functions are
 * only added, and structs only grow at their ends. No function throws, prints or exits. Text is
 * UTF-8. A cube is a scramble or facelets, as for "cubist solve". */

#ifndef CUBIST_H
#define CUBIST_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "0.1.0". */
const char* cubist_version(void);

/* Keeps the tables that have been loaded. Threads may share one. */
typedef struct cubist_context cubist_context;

/* Tables are stored in `table_directory`. NULL means the folder that the command line uses, and
 * "" that nothing is stored. Gives NULL if there is no memory. */
cubist_context* cubist_context_new(const char* table_directory);
/* No call may still be using it. Results outlive it. NULL is allowed. */
void cubist_context_free(cubist_context* context);

/* Ends searches early. Once requested, it stays so. */
typedef struct cubist_cancel cubist_cancel;

/* Gives NULL if there is no memory. */
cubist_cancel* cubist_cancel_new(void);
/* Safe on any thread, and in a signal handler. NULL is allowed. */
void cubist_cancel_request(cubist_cancel* cancel);
/* No call may still be using it. NULL is allowed. */
void cubist_cancel_free(cubist_cancel* cancel);

/* Any option of the command line, with "_" for each "-" in its name: {"faces", "U,R"},
 * {"edge_buffer", "UF"}, {"time", "2s"}. A flag's value is "true" or "false". */
typedef struct cubist_setting {
    const char* name;
    const char* value;
} cubist_setting;

/* Zero or NULL is the default of every field but the first, so start from
 *     cubist_options options = {.struct_size = sizeof options}; */
typedef struct cubist_options {
    size_t struct_size;
    /* "two-phase" (the default), "optimal", "beginner", "pochmann", "cfop", "roux" or "reduction",
     * which the default also means for sizes 4 to 7. */
    const char* method;
    /* How moves are counted: "htm" (the default), "qtm", "axial", "axial-qtm" or "stm". */
    const char* metric;
    /* The cube to reach, if it is not the solved one. */
    const char* target;
    /* Once it is requested, the result is the best solution so far, or the error "cancelled". */
    const cubist_cancel* cancel;
    /* From 2 to 7. By default facelets tell, and a scramble is of the 3x3x3. */
    int32_t size;
    /* No longer solution is accepted. */
    int32_t max_length;
    /* Keeps shortening the solution for this long, not counting the time to build tables. */
    int32_t milliseconds;
    /* Up to 1024. The default is every core. */
    int32_t threads;
    /* Further options, which end at one whose name is NULL. They override the fields above. */
    const cubist_setting* settings;
} cubist_options;

/* Only the library makes these. Its strings last until `cubist_result_free`. */
typedef struct cubist_result {
    /* NULL on success. Otherwise a stable code, such as "twisted_corner". */
    const char* error;
    /* The cause of the error, for people. On success "", or warnings and notes, one a line. */
    const char* message;
    /* The solution, the scramble, the simplified moves, or those that finish an analysed solve,
     * such as "R U2 F'", or "". */
    const char* moves;
    /* The facelets of the cube that was solved, checked, scrambled or turned, or "". */
    const char* cube;
    /* Of `moves`, in the metric. */
    int32_t length;
    /* 1 if it was proved that no solution is shorter, or else 0. */
    int32_t optimal;
    /* All that the command prints with --json, such as stages, or an error's column and repair. */
    const char* json;
    /* The solutions that "all", "count" or "up_to" lists, or every scramble. The first is also in
     * `moves`, unless "rank" has sorted them. */
    const char* const* list;
    size_t list_size;
    /* No solution is shorter than this. */
    int32_t lower_bound;
} cubist_result;

/* The next four never give NULL. Free what they give, also after an error. */

/* Does what "cubist COMMAND TEXT" does, where `command` is "solve", "scramble", "check", "apply",
 * "simplify" or "analyse", which takes the setting "solution". An option that the command does not
 * have is refused. `options` may be NULL, and so may `text` for a scramble. Only solving, scrambling
 * and analysing need a context. */
const cubist_result* cubist_run(cubist_context* context, const char* command, const char* text,
                                const cubist_options* options);

/* The same as cubist_run with "solve". */
const cubist_result* cubist_solve(cubist_context* context, const char* cube,
                                  const cubist_options* options);

/* A WCA-style scramble. `size` is from 2 to 7, or 0 for 3. A seed gives the position of
 * "cubist scramble --seed"; with NULL, each call gives another. */
const cubist_result* cubist_scramble(cubist_context* context, int32_t size, const uint64_t* seed);

/* Succeeds if the cube can be solved, and otherwise says why not. `size` is as in the options. */
const cubist_result* cubist_check(const char* cube, int32_t size);

/* NULL is allowed. */
void cubist_result_free(const cubist_result* result);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
