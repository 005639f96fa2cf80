#include "commands/checks.h"

#include "base/message.h"
#include "session/diagnostics.h"
#include "storage/cart_limits.h"

// The first tick compiles the cart, and with no host it can touch nothing.
bool checks_syntax(const fc8_cart *cart, fc8_error *error)
{
    fc8_console *console = fc8_create(NULL);
    if (!console) {
        *error = (fc8_error){0};
        return message_no_memory(&error->message);
    }
    fc8_start(console, cart, "");
    fc8_tick(console, &(fc8_input){0});
    const fc8_error *failure = fc8_failure(console);
    bool is_compiled = !failure || !failure->is_syntax_error;
    if (!is_compiled)
        *error = *failure;
    fc8_destroy(console);
    return is_compiled;
}

static bool compiles(const Command *command)
{
    fc8_error error;
    if (checks_syntax(command->cart, &error))
        return true;
    diagnostics_report_error(command->terminal, command->cart_path, &error);
    return false;
}

void checks_limits(Command *command, const char *path, const fc8_cart *cart)
{
    fc8_message sentences[CART_LIMITS];
    for (int i = 0, count = cart_limits_exceeded(cart, sentences); i < count; i++)
        command_warn(command, "%s: %s", path, sentences[i].text);
}

void checks_label(Command *command)
{
    if (!command->cart->has_label)
        command_warn(command,
                     "%s has no label: press Ctrl+7 while it runs in the studio or under -watch, "
                     "or import one with -l",
                     command->cart_path);
}

void checks_conversion(Command *command)
{
    if (!compiles(command))
        command_warn(command, "%s does not compile", command->cart_path);
    checks_limits(command, command->cart_path, command->cart);
}

bool checks_game(Command *command, fc8_message *why)
{
    if (!compiles(command))
        return message_fail(why, "cannot export %s: it does not compile", command->cart_path);
    checks_limits(command, command->cart_path, command->cart);
    checks_label(command);
    return true;
}
