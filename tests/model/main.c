// progress_model [COUNT [FIRST_SEED]]: runs that many sequences of model.h, each in a home of its
// own, and prints the steps of the first that fails.
#include "model/model.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SHORT_RUN = 100 };

static int kills;

// Whether it ended as the model meant it to. Its output goes to the log.
static bool in_child(void (*work)(Model *model), Model *model)
{
    pid_t child = fork();
    if (child == 0) {
        if (!freopen("log", "a", stdout) || dup2(STDOUT_FILENO, STDERR_FILENO) < 0)
            _exit(EXIT_FAILURE);
        setvbuf(stdout, NULL, _IONBF, 0);
        work(model);
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    if (waitpid(child, &status, 0) != child)
        return false;
    bool was_killed = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    kills += was_killed;
    return status == 0 || was_killed;
}

static bool run_sequence(Model *model)
{
    bool is_sound = in_child(model_begin, model);
    for (int run = 0; run < MODEL_RUNS && is_sound; run++)
        is_sound = in_child(model_run, model) && in_child(model_between_runs, model);
    if (!is_sound) {
        Buffer log = scratch_read("log");
        fputs((const char *)log.bytes, stderr);
        buffer_free(&log);
    }
    return is_sound;
}

int main(int count, char **arguments)
{
    long sequences = count > 1 ? strtol(arguments[1], NULL, 10) : SHORT_RUN;
    long first = count > 2 ? strtol(arguments[2], NULL, 10) : 1;
    // The model outlives each process that is killed.
    Model *model =
        mmap(NULL, sizeof *model, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (model == MAP_FAILED || setenv("CMOCKA_TEST_ABORT", "1", true) != 0)
        return EXIT_FAILURE;
    long offers = 0;
    long brought_back = 0;
    for (long seed = first; seed < first + sequences; seed++) {
        void *scratch = NULL;
        *model = (Model){.random = (uint64_t)seed};
        bool is_sound = scratch_enter(&scratch) == 0 && run_sequence(model);
        if (scratch_leave(&scratch) != 0 || !is_sound) {
            fprintf(stderr, "seed %ld failed\n", seed);
            return EXIT_FAILURE;
        }
        offers += model->offers_taken;
        brought_back += model->saves_brought_back;
    }
    printf("%ld sequences: %ld launches, %d kills, %ld offers taken, %ld saves brought back\n",
           sequences, sequences * MODEL_RUNS, kills, offers, brought_back);
    return EXIT_SUCCESS;
}
