#include <cubist.h>

#include <stdio.h>

int main(int argc, char** argv) {
    cubist_context* context = cubist_context_new(NULL);
    cubist_options options = {.struct_size = sizeof options, .max_length = 20};
    const cubist_result* result =
        cubist_solve(context, argc > 1 ? argv[1] : "R U F' D2 L B", &options);

    const int failed = result->error != NULL;
    if (failed) {
        fprintf(stderr, "%s: %s\n", result->error, result->message);
    } else {
        puts(result->moves);
    }
    cubist_result_free(result);
    cubist_context_free(context);
    return failed;
}
