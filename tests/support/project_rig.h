// A studio's project in a scratch folder, whose home is "home".
#ifndef FC8_TESTS_PROJECT_RIG_H
#define FC8_TESTS_PROJECT_RIG_H

#include "studio/project/project.h"
#include "support/scratch.h"

// How scratch_write_cart() begins a file.
#define CART_HEAD "pico-8 cartridge\nversion 43\n__lua__\n"

// With the cart at `path`, or an untitled one for NULL.
Project *project_rig_open(const char *path);

// Ticks through a few seconds.
void project_rig_wait(Project *project);

// Adds to the end of a part, as one step.
void project_rig_type(Project *project, int part, const char *text);
const char *project_rig_text(const Project *project, int part);
void project_rig_undo(Project *project);

void project_rig_save(Project *project, const char *path);
void project_rig_expect_refusal(Project *project, const char *path, const char *reason);
void project_rig_expect_notice(Project *project, const char *words);
void project_rig_expect_derived(Project *project, const char *code_or_reason);

#endif
