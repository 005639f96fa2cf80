// `load`: from a file, the clipboard or the BBS. The studio does the loading itself.
#include "platform/files.h"
#include "studio/document/cart_text.h"
#include "studio/prompt/parts.h"

#include <string.h>

static void ask_to_load(Prompt *prompt, Path path)
{
    prompt->request = (PromptRequest){PROMPT_LOAD, path};
    prompt->has_asked_to_load = true;
}

// A plain .png comes last, since it may be the sprites that were exported under the cart's name.
static Path find_cart(const Prompt *prompt, const char *name)
{
    int stem = (int)(strlen(name) - (path_ends_with(name, ".png") ? strlen(".png") : 0));
    const Path spellings[] = {path_format("%s.p8", name), path_format("%.*s.p8.png", stem, name),
                              path_format("%s", name), path_format("%s.p8.rom", name),
                              path_format("%s.png", name)};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        Path path = folders_find(prompt, spellings[i].text);
        if (files_is_file(path.text))
            return path;
    }
    return (Path){""};
}

static void start_download(Prompt *prompt, const char *id)
{
    prompt->download = bbs_download(prompt->run.setup.bbs, id);
    prompt->subject = path_format("%s", id);
    prompt->wait = WAIT_FOR_DOWNLOAD;
}

static void go_online(Prompt *prompt, const char *id)
{
    bbs_set_online(prompt->run.setup.bbs, true);
    prompt->has_gone_online = true;
    start_download(prompt, id);
}

void loading_end_download(Prompt *prompt)
{
    bbs_download_close(prompt->download);
    prompt->download = NULL;
    if (prompt->has_gone_online)
        bbs_set_online(prompt->run.setup.bbs, false);
    prompt->has_gone_online = false;
}

// A cart that was fetched before is found offline.
void loading_tick_download(Prompt *prompt)
{
    const Bbs *bbs = prompt->run.setup.bbs;
    BbsProgress progress = bbs_progress(prompt->download);
    if (progress.state == BBS_WORKING)
        return;
    bool was_offline = bbs_can_go_online(bbs) && !bbs_is_online(bbs);
    Path id = prompt->subject;
    loading_end_download(prompt);
    prompt->wait = WAIT_FOR_TYPING;
    if (progress.state == BBS_DONE)
        ask_to_load(prompt, progress.path);
    else if (was_offline)
        prompt_confirm(prompt, path_format("go online to fetch #%s from the BBS?", id.text).text,
                       go_online, id.text);
    else
        prompt_fail(prompt, &progress.text);
}

void command_load(Prompt *prompt, const char *argument)
{
    Paper *paper = &prompt->paper;
    if (strcmp(argument, "@clip") == 0) {
        paper_print(paper, INK_TEXT, "now paste the cart with ctrl+v");
    } else if (*argument == '#' && !prompt->run.setup.bbs) {
        paper_print(paper, INK_ERROR, "the BBS cannot be reached from here");
    } else if (*argument == '#') {
        start_download(prompt, argument + 1);
    } else if (*find_cart(prompt, argument).text) {
        ask_to_load(prompt, find_cart(prompt, argument));
    } else {
        paper_printf(paper, INK_ERROR, "there is no cart %s", argument);
    }
}

// A document has a file, so a pasted cart gets one.
void loading_take_paste(Prompt *prompt, Gui *gui)
{
    const char *text = gui->event.text;
    if (gui->event.kind != EVENT_PASTE || !cart_text_is_cart(text))
        return;
    gui_take(gui, EVENT_PASTE);
    paper_start_page(&prompt->paper);
    fc8_message why;
    Buffer file = cart_text_read(text, &why);
    fc8_cart *cart = file.bytes ? fc8_cart_parse(file.bytes, file.size, NULL, &why) : NULL;
    const char *ending = cart && cart->format == FC8_FORMAT_TEXT ? ".p8" : ".p8.png";
    Path path = path_join(prompt->folder.text, path_format("pasted%s", ending).text);
    for (int number = 1; files_exist(path.text) && !files_holds(path.text, &file); number++)
        path = path_join(prompt->folder.text, path_format("pasted_%d%s", number, ending).text);
    if (cart && files_replace(path.text, file.bytes, file.size, &why))
        ask_to_load(prompt, path);
    else
        prompt_fail(prompt, &why);
    fc8_cart_free(cart);
    buffer_free(&file);
}
