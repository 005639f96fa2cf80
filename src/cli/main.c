#include "cli/main.h"

#include "cli/configs.h"
#include "cli/export_keys.h"
#include "cli/headless.h"
#include "cli/standard_streams.h"
#include "commands/export/export.h"
#include "commands/import.h"
#include "commands/info/info.h"
#include "commands/thumbnail.h"
#include "platform/files.h"
#include "platform/process.h"
#include "storage/cart_files.h"

#include <stdio.h>
#include <stdlib.h>

static int refuse(const fc8_message *why)
{
    terminal_report(&standard_streams, "%s", why->text);
    return EXIT_BAD_INPUT;
}

static Command command_on_cart(const Options *options, fc8_cart *cart)
{
    return (Command){.cart = cart,
                     .cart_path = options->cart,
                     .home = &options->home,
                     .terminal = &standard_streams,
                     .is_strict = options->strict};
}

static int run_export(const Options *options)
{
    fc8_message why;
    Buffer keys = {0};
    if (options->keys && !(keys = export_keys_read(options->keys, options->cart, &why)).bytes)
        return refuse(&why);
    Command command = command_on_cart(options, cart_file_read(options->cart, &why));
    command.keys = (const char *)keys.bytes;
    bool is_exported = command.cart && export_run(&command, options->export_to, &why);
    fc8_cart_free(command.cart);
    buffer_free(&keys);
    return is_exported ? EXIT_SUCCESS : refuse(&why);
}

static int run_import(const Options *options)
{
    fc8_message why;
    // A build may not have made the included files yet.
    Command command = command_on_cart(options, cart_file_read_alone(options->cart, &why));
    bool is_imported = command.cart && import_into_file(&command, options->import_from, &why);
    fc8_cart_free(command.cart);
    return is_imported ? EXIT_SUCCESS : refuse(&why);
}

static int run_thumbnail(const Options *options)
{
    fc8_message why;
    return thumbnail_write(options->thumbnail, options->cart, options->thumbnail_size, &why)
               ? EXIT_SUCCESS
               : refuse(&why);
}

static int run_info(const Options *options)
{
    fc8_message why;
    Command command = command_on_cart(options, cart_file_read(options->cart, &why));
    bool is_passed =
        command.cart && info_run(&command, options->json ? INFO_AS_JSON : INFO_IN_FULL, &why);
    fc8_cart_free(command.cart);
    return is_passed ? EXIT_SUCCESS : refuse(&why);
}

static int run_window(const Options *options, WindowMain *window_main)
{
    ShellConfig shell = configs_shell(options);
    WindowConfig window = configs_window(options);
    return window_main(&shell, &window);
}

static int run(const Options *options, WindowMain *window_main)
{
    switch (options->mode) {
    case MODE_HELP:
        options_print_help();
        return EXIT_SUCCESS;
    case MODE_VERSION:
        puts("fc8 " FC8_VERSION);
        return EXIT_SUCCESS;
    case MODE_EXPORT:
        return run_export(options);
    case MODE_IMPORT:
        return run_import(options);
    case MODE_THUMBNAIL:
        return run_thumbnail(options);
    case MODE_INFO:
        return run_info(options);
    case MODE_HEADLESS:
        return headless_main(options);
    default:
        return run_window(options, window_main);
    }
}

int cli_main(int count, const char *const *arguments, WindowMain *window_main,
             AdapterMain *adapter_main)
{
    process_settle_signals();
    Options options;
    fc8_message why;
    if (!options_parse(&options, count, arguments, &standard_streams, &why)) {
        terminal_report(&standard_streams, "fc8: %s; see -help", why.text);
        return EXIT_BAD_INPUT;
    }
    if (options.mode == MODE_ADAPTER)
        return adapter_main(count, arguments, window_main);
    // As in PICO-8, the ending may be left off.
    Path text_cart = path_format("%s.p8", options.cart ? options.cart : "");
    if (options.cart && !files_exist(options.cart) && files_is_file(text_cart.text))
        options.cart = text_cart.text;
    int status = run(&options, window_main);
    // A window's game is not spoilt by a launcher's log that fails.
    if (options.mode == MODE_WINDOW || !standard_streams_have_failed())
        return status;
    terminal_report(&standard_streams, "fc8: cannot write to standard output");
    return status == EXIT_SUCCESS ? EXIT_BAD_INPUT : status;
}
