#include "cli/configs.h"

#include "cli/standard_streams.h"

SessionConfig configs_session(const Options *options)
{
    return (SessionConfig){
        .home = options->home,
        .terminal = &standard_streams,
        .is_unattended = options->mode == MODE_HEADLESS,
        .is_watched = options->watch,
        .is_live = options->live,
        .is_writable = options->writable,
        .is_profiled = options->profile,
        .is_tool = options->execute,
        .is_strict = options->strict,
        .online = {.url = options->bbs_url,
                   .timeout_ms = options->timeout_ms,
                   .is_chosen = options->online != OPTION_UNSET,
                   .is_on = options->online > 0},
        .parameter = options->parameter,
        .has_seed = options->has_seed,
        .has_clock = options->has_clock,
        .seed = options->seed,
        .clock = options->clock,
        .timing = options->timing,
        .capture = {options->screenshot_scale, options->gif_scale, options->gif_len},
        .files = {.input = options->input,
                  .replay = options->replay,
                  .record = options->record,
                  .load_state = options->load_state,
                  .save_state = options->save_state,
                  .gif = options->gif,
                  .stacks = options->profile_stacks,
                  .coverage = options->coverage},
        .serial_input = options->serial_input,
        .serial_output = options->serial_output,
    };
}

SessionConfig configs_session_in_home(const char *home)
{
    Options options;
    options_read_home(&options, home, &standard_streams);
    return configs_session(&options);
}
