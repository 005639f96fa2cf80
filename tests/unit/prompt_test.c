// The studio's prompt, by its keys and its picture, with this file in the place of the studio.
#include "cli/configs.h"
#include "cli/standard_streams.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "storage/cart_files.h"
#include "studio/prompt/prompt.h"
#include "support/bbs_server.h"
#include "support/scratch.h"
#include "support/sight.h"
#include "support/studio_rig.h"

#include <stdlib.h>
#include <string.h>

#define ROOT "home/carts/"

static StudioRig *rig;
static Project *project;
static Prompt *prompt;
static PromptRequest request; // the last

static void show(void *user, Gui *gui)
{
    (void)user;
    prompt_show(prompt, gui);
}

static void ignore_report(const char *line)
{
    (void)line;
}

static void open_prompt(Bbs *bbs)
{
    static Terminal terminal;
    terminal = standard_streams;
    terminal.report = ignore_report;
    Options options;
    fc8_message why;
    assert_true(
        options_parse(&options, 3, (const char *[]){"fc8", "-home", "home"}, &terminal, &why));
    SessionConfig config = configs_session(&options);
    config.terminal = &terminal;
    project = project_create(&config.home);
    rig->workspace.document = project_document(project);
    prompt = prompt_open(&(PromptConfig){.workspace = &rig->workspace,
                                         .project = project,
                                         .session = config,
                                         .setup = {.rewind = true, .slots = true, .bbs = bbs}});
    rig->show = show;
}

static void close_prompt(void)
{
    prompt_close(prompt);
    project_free(project);
}

static int set_up(void **state)
{
    void *made = NULL;
    int failed = scratch_enter(state) || studio_rig_setup(&made);
    rig = made;
    open_prompt(NULL);
    return failed;
}

static int tear_down(void **state)
{
    close_prompt();
    studio_rig_teardown(&(void *){rig});
    return scratch_leave(state);
}

#define PROMPT_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static void tick(int ticks)
{
    for (; ticks > 0; ticks--) {
        PromptRequest next = prompt_take_request(prompt);
        fc8_message why;
        if (next.kind != PROMPT_NOTHING)
            request = next;
        if (next.kind == PROMPT_LOAD && project_load(project, next.path.text, &why))
            prompt_note_new_document(prompt);
        Session *session = prompt_running(prompt);
        if (!session)
            prompt_tick(prompt, NULL);
        else if (session_tick(session, &(fc8_input){0}),
                 fc8_get_status(session_console(session)).phase != FC8_RUNNING)
            prompt_stop(prompt);
    }
}

static void enter(const char *line)
{
    request.kind = PROMPT_NOTHING;
    studio_rig_type(rig, line);
    studio_rig_key(rig, PRESS_ENTER, 0);
    tick(6);
}

static void set_code(const char *code)
{
    assert_true(document_replace(rig->workspace.document, PART_CODE, code, strlen(code)));
}

static void run(const char *code)
{
    set_code(code);
    enter("run");
}

static bool shows(const char *text)
{
    return sight_shows(studio_rig_look(rig), text);
}

#define assert_shows(text) assert_true(shows(text))

#define assert_answers(line, text)                                                                 \
    do {                                                                                           \
        studio_rig_key(rig, 'l', WITH_CTRL);                                                       \
        enter(line);                                                                               \
        assert_shows(text);                                                                        \
    } while (0)

static uint8_t peek_running(uint16_t address)
{
    uint8_t byte;
    fc8_read_ram(session_console(prompt_running(prompt)), address, &byte, 1);
    return byte;
}

static void runs_lua_with_no_cart(void **state)
{
    (void)state;
    document_poke(rig->workspace.document, 0, 0x0c);
    enter("x=6");
    assert_answers("?x*7", "42");
    assert_answers("x*111", "666");
    assert_answers("r = 5 ?r*111", "555");
    assert_answers("?sget(0,0)*1000", "12000");
    assert_answers("x=(", "syntax error");
    assert_answers("x()", "runtime error");
    assert_answers("resume", "no cart is stopped");
    enter("rectfill(100,100,109,109,11)");
    assert_int_equal(sight_count_colour(studio_rig_look(rig), 11), 100);
    enter("cls");
    assert_int_equal(sight_count_colour(studio_rig_look(rig), 11), 0);

    enter("cls(6)");
    studio_rig_type(rig, "flip() flip() y=x\n?y*11\n");
    tick(12);
    assert_shows("66");

    enter("while true do x+=1 flip() end");
    assert_true(studio_rig_send(rig, (Event){.kind = EVENT_KEY, .key = PRESS_ESCAPE}));
    assert_answers("x>7", "true");
    assert_false(studio_rig_send(rig, (Event){.kind = EVENT_KEY, .key = PRESS_ESCAPE}));

    set_code("stop(stat(6)..'!')");
    assert_answers("run 1 + 2", "1 + 2!");
    assert_answers("run(\"ab\")", "ab!");
    enter("x=1 run()");
    assert_shows("stopped at line 1");
}

static void stops_steps_and_resumes(void **state)
{
    (void)state;
    run("n=0 function _update() n+=1 end\n"
        "function _draw() if (n==1) cls(3)\n"
        "pal(6,0) pal(7,0,1) camera(n,200) clip(1,1,1,1) poke(0x5f58,0x81) end");
    Canvas before, after;
    fc8_picture(session_console(prompt_running(prompt)), before.pixels);
    prompt_stop(prompt);
    assert_true(sight_count_colour(studio_rig_look(rig), 3) > FC8_PIXELS * 9 / 10);
    enter("?n*111");
    assert_shows("?n*111");
    assert_shows("333");
    enter(".");
    enter("");
    assert_null(prompt_running(prompt));
    enter("cls(8) n=50 ?'a'..n");
    assert_shows("a50");
    enter("r");
    fc8_picture(session_console(prompt_running(prompt)), after.pixels);
    assert_memory_equal(&before, &after, sizeof before);
    assert_int_equal(peek_running(0x5f28), 53);
    prompt_stop(prompt);
    enter(".");
    enter("");
    assert_answers("?n*10", "550");
}

static void resumes_with_only_the_edited_bytes(void **state)
{
    (void)state;
    Document *document = rig->workspace.document;
    run("poke(0x2000,1,2) function _draw() poke(0x4300,1) end");
    prompt_stop(prompt);
    document_poke(document, 0x2001, 9);
    set_code("poke(0x2000,1,2) function _draw() poke(0x4300,2) end");
    enter("resume");
    assert_int_equal(peek_running(0x2000), 1);
    assert_int_equal(peek_running(0x2001), 9);
    assert_int_equal(peek_running(0x4300), 1);
    assert_non_null(strstr(rig->workspace.notice.text, "live"));
    prompt_stop(prompt);
    enter("poke(0x2000,7)");
    enter("live");
    assert_int_equal(peek_running(0x4300), 2);
    assert_int_equal(peek_running(0x2000), 7);
}

static void expect_escape_goes_to(int part, int line)
{
    rig->workspace.editor = EDITOR_MAP;
    assert_false(studio_rig_send(rig, (Event){.kind = EVENT_KEY, .key = PRESS_ESCAPE}));
    assert_int_equal(rig->workspace.editor, EDITOR_CODE);
    assert_int_equal(rig->workspace.code_part, part);
    assert_int_equal(rig->workspace.code_line, line);
}

static void errors_lead_to_their_line(void **state)
{
    (void)state;
    run("a=111\n-->8\nfunction f()\n b.c=1\nend f()");
    assert_shows("runtime error line 2 tab 1");
    assert_shows("b.c=1");
    expect_escape_goes_to(PART_CODE, 4);
    assert_answers("?a*2", "222");

    run("a=1\nb==2");
    assert_shows("syntax error line 2 tab 0");
    expect_escape_goes_to(PART_CODE, 2);
    assert_answers("?a", "[nil]");

    run("\n\nstop('look') stop('again')");
    assert_shows("look");
    expect_escape_goes_to(PART_CODE, 3);
    enter("resume()");
    assert_shows("again");

    scratch_write(ROOT "part.lua", "\nassert(false)\n");
    scratch_write_cart(ROOT "whole.p8", "#include part.lua");
    enter("load whole");
    assert_answers("run", "part.lua line 2");
    expect_escape_goes_to(PART_FIRST_INCLUDE, 2);
    run("\n#include gone.lua");
    assert_null(prompt_running(prompt));
    expect_escape_goes_to(PART_CODE, 2);
}

static void a_cart_has_none_of_the_prompts_powers(void **state)
{
    (void)state;
    static const char *const lines[] = {"x=missing", "?1", "?t+1", "t", "f()", "info()", "r"};
    scratch_write_cart(ROOT "other.p8", "");
    run("local powers={save,export,import,mkdir,cd,backup,reboot,shutdown,folder,splore,keyconfig,"
        "install_demos} calls=0\n"
        "function f() calls+=1 for p in all(powers) do p('out.p8') end extcmd('shutdown') end\n"
        "print,info=f,f t=setmetatable({},{__add=f,__tostring=f})\n"
        "setmetatable(_ENV,{__index=function(_,k) if (k=='missing') f() end})\n"
        "stop('save out\\nshutdown\\n') f()");
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        enter(lines[i]);
        assert_int_equal(request.kind, PROMPT_NOTHING);
    }
    assert_answers("assert(false,'calls'..calls)", "calls7");
    assert_int_equal(scratch_count(ROOT "*"), 1);
    assert_int_equal(scratch_count("home/backup/*"), 0);
    assert_string_equal(prompt_folder(prompt), "home/carts");
    assert_answers("for i=1,2 do save('out') end", "save works only as a line");
    assert_answers("info", "untitled (unsaved)");
}

static void a_cart_stores_in_the_document(void **state)
{
    (void)state;
    scratch_write_cart(ROOT "two.p8", "load('one',nil,'back')");
    scratch_write_cart(ROOT "one.p8", "");
    Buffer file = scratch_read(ROOT "one.p8");
    enter("load one");
    run("if (stat(6)=='back') stop('got '..peek(1)*111)\n"
        "cartdata('one') dset(0,1) poke(0x4300,5) cstore(1,0x4300,1) load('two')");
    tick(10);
    assert_shows("got 555");
    Document *document = rig->workspace.document;
    assert_int_equal(document_rom(document)[1], 5);
    assert_true(document_undo(document, &(Change){0}));
    assert_int_equal(document_rom(document)[1], 0);
    assert_true(files_holds(ROOT "one.p8", &file));
    buffer_free(&file);
    enter("load one");
    assert_int_equal(scratch_count("home/cdata/one*"), 1);
}

static void saves_and_loads(void **state)
{
    (void)state;
    set_code("a=1");
    assert_answers("save", "saved untitled.p8");
    enter("mkdir my games");
    assert_answers("cd my games", "/my games");
    assert_answers("save(\"first\")", "saved first.p8");
    scratch_write_cart(ROOT "my games/Caf\xc3\xa9.p8", "b=2");
    assert_answers("save cafe", "(y/n)");
    studio_rig_type(rig, "n");
    assert_answers("load 'cafe'", "loaded cafe.p8");
    assert_string_equal(rig->workspace.document->parts[PART_CODE].bytes.bytes, "b=2");
    enter("save first");
    studio_rig_type(rig, "y");
    fc8_cart *cart = cart_file_read(ROOT "my games/first.p8", NULL);
    assert_string_equal(cart->code, "b=2");
    fc8_cart_free(cart);

    assert_answers("save @clip", "copied");
    enter("cd..");
    assert_answers("dir", "my games/");
    assert_answers("cd nowhere", "no folder nowhere");
    assert_answers("load nothing", "no cart nothing");
    enter("load untitled.p8");
    studio_rig_paste(rig, NULL);
    tick(1);
    assert_shows("loaded pasted.p8.png");
    assert_string_equal(rig->workspace.document->parts[PART_CODE].bytes.bytes, "b=2");
    assert_answers("backup", "kept as");

    static const char *const lines[] = {[PROMPT_REBOOT] = "reboot",
                                        [PROMPT_SHUTDOWN] = "shutdown()",
                                        [PROMPT_SPLORE] = " splore ",
                                        [PROMPT_KEYCONFIG] = "keyconfig"};
    for (int kind = PROMPT_REBOOT; kind <= PROMPT_KEYCONFIG; kind++) {
        enter(lines[kind]);
        assert_int_equal(request.kind, kind);
    }
}

static void exports_and_imports(void **state)
{
    (void)state;
    Document *document = rig->workspace.document;
    document_poke(document, 0, 0x98);
    document_poke(document, 0x3200 + 68 * 2 + 65, 3);
    assert_answers("export a.png", "exported a.png");
    assert_answers("import -x 2 a.png", "imported");
    assert_int_equal(document_rom(document)[1], 0x98);
    assert_true(document_undo(document, &(Change){0}));
    assert_memory_equal(document_rom(document), "\x98\0", 2);
    assert_answers("export a.doc", "cannot export");

    rig->workspace.sfx = 2;
    enter("export chosen.wav");
    enter("export %d.wav");
    Buffer chosen = scratch_read(ROOT "chosen.wav");
    assert_true(files_holds(ROOT "2.wav", &chosen));
    assert_false(files_holds(ROOT "0.wav", &chosen));
    buffer_free(&chosen);

    assert_answers("ls", "space for more");
    assert_false(shows("chosen.wav"));
    studio_rig_type(rig, "   ");
    assert_shows("chosen.wav");
    assert_false(shows("space for more"));
}

static void installs_demos_that_run(void **state)
{
    (void)state;
    scratch_write(ROOT "demos/lantern.p8", "mine");
    enter("install_demos");
    scratch_expect(ROOT "demos/lantern.p8", "mine");
    enter("cd demos");
    static const char *const names[] = {"hello", "bounce", "maze"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_answers(path_format("load %s", names[i]).text, "loaded");
        enter("run");
        tick(90);
        assert_non_null(prompt_running(prompt));
        prompt_stop(prompt);
    }
    scratch_write(ROOT "demos/maze.p8", "mine");
    enter("cd /");
    assert_answers("install_demos", "maze.p8: yours is kept");
    scratch_expect(ROOT "demos/maze.p8", "mine");
}

static void expect_completion(const char *typed, const char *line)
{
    studio_rig_key(rig, 'c', WITH_CTRL);
    studio_rig_key(rig, 'l', WITH_CTRL);
    studio_rig_type(rig, typed);
    assert_shows(line);
}

static void completes_remembers_and_helps(void **state)
{
    (void)state;
    scratch_write_cart(ROOT "Old Ones/Maze Two.p8", "");
    run("player={speed={max=777}}");
    expect_completion("?pla\t.s\t.\t\n", "> ?player.speed.max");
    expect_completion("insta\td\t", "> install_demos");
    expect_completion("x=circf\t", "> x=circfill");
    expect_completion("rect\t", "rect rectfill");
    expect_completion("load o\t\t", "> load old ones/maze two.p8");
    enter("");
    assert_shows("loaded maze two.p8");

    studio_rig_key(rig, 'l', WITH_CTRL);
    studio_rig_type(rig, "half");
    studio_rig_key(rig, PRESS_UP, 0);
    studio_rig_key(rig, PRESS_UP, 0);
    assert_shows("> ?player.speed.max");
    studio_rig_key(rig, PRESS_DOWN, 0);
    studio_rig_key(rig, PRESS_DOWN, 0);
    assert_shows("> half");
    studio_rig_key(rig, 'c', WITH_CTRL);

    assert_answers("help", "install_demos");
    assert_answers("help(circ)", "circ(x, y, [radius], [colour])");
    assert_answers("mkdir", "makes a folder");
    assert_answers("help r", "resume");
    assert_answers("help while", "while a do");
    assert_answers("help zzz", "no help for zzz");
}

static void wait_until_shown(const char *text)
{
    for (int64_t deadline = clock_ms() + 60000; !shows(text); tick(1)) {
        assert_true(clock_ms() < deadline);
        clock_sleep_until(clock_now() + 1000);
    }
}

static void goes_online_only_when_told(void **state)
{
    (void)state;
    BbsServer *server = bbs_server_start();
    bbs_server_add_cart(server, "cave-0", "Cave", "ann", "x=0");
    Bbs *bbs = bbs_open(&(OnlineConfig){.url = bbs_server_url(server), .pace_ms = 1},
                        &(Home){.folder = {"home"}});
    close_prompt();
    open_prompt(bbs);
    enter("load #cave");
    wait_until_shown("(y/n)");
    assert_int_equal(bbs_server_count(server), 0);
    studio_rig_type(rig, "y");
    wait_until_shown("loaded cave-0");
    assert_false(bbs_is_online(bbs));
    enter("cls");
    enter("load(\"#cave\")");
    wait_until_shown("loaded cave-0");
    close_prompt();
    open_prompt(NULL);
    bbs_close(bbs);
    bbs_server_stop(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROMPT_TEST(runs_lua_with_no_cart),
        PROMPT_TEST(stops_steps_and_resumes),
        PROMPT_TEST(resumes_with_only_the_edited_bytes),
        PROMPT_TEST(errors_lead_to_their_line),
        PROMPT_TEST(a_cart_has_none_of_the_prompts_powers),
        PROMPT_TEST(a_cart_stores_in_the_document),
        PROMPT_TEST(saves_and_loads),
        PROMPT_TEST(exports_and_imports),
        PROMPT_TEST(installs_demos_that_run),
        PROMPT_TEST(completes_remembers_and_helps),
        PROMPT_TEST(goes_online_only_when_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
