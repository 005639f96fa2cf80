// Opening and saving the studio's cart and its includes.
#include "platform/files.h"
#include "storage/cart_files.h"
#include "studio/document/derive.h"
#include "support/project_rig.h"

#include <string.h>
#include <unistd.h>

enum { FIRST = PART_FIRST_INCLUDE, SECOND };

static void expect_code(const char *path, const char *code)
{
    fc8_message why;
    fc8_cart *cart = cart_file_read(path, &why);
    assert_string_equal(cart ? cart->code : why.text, code);
    fc8_cart_free(cart);
}

static void add_label(Project *project)
{
    static const uint8_t label[FC8_LABEL_SIZE] = {1, 2, 3};
    assert_true(document_replace(project_document(project), PART_LABEL, label, sizeof label));
    document_end_step(project_document(project));
}

static void saving_keeps_a_backup_and_the_rest_of_the_file(void **state)
{
    (void)state;
    static const char old[] = CART_HEAD "a=1\n__meta:x__\nmine\n\n";
    scratch_write("a.p8", old);
    Project *project = project_rig_open("a.p8");
    project_rig_save(project, NULL);
    assert_false(files_exist("home"));

    project_rig_type(project, PART_CODE, "\nb=2");
    assert_true(project_has_unsaved(project));
    project_rig_save(project, NULL);
    assert_false(project_has_unsaved(project));
    scratch_expect("a.p8", CART_HEAD "a=1\nb=2\n__meta:x__\nmine\n\n");
    scratch_expect("home/fc8/backup/a.p8", old);

    project_rig_undo(project);
    assert_true(project_has_unsaved(project));
    Change change;
    assert_true(document_redo(project_document(project), &change));
    assert_false(project_has_unsaved(project));
    project_free(project);
}

static void a_label_that_is_undone_leaves_the_file(void **state)
{
    (void)state;
    scratch_write_cart("a.p8", "a=1\n");
    Project *project = project_rig_open("a.p8");
    add_label(project);
    project_rig_save(project, NULL);
    assert_true(files_status("a.p8").size > FC8_LABEL_SIZE);
    project_rig_undo(project);
    project_rig_save(project, NULL);
    scratch_expect("a.p8", CART_HEAD "a=1\n");
    project_free(project);
}

static void an_untitled_cart_takes_a_name(void **state)
{
    (void)state;
    scratch_write("untitled.p8", "another's");
    Project *project = project_rig_open(NULL);
    assert_false(project_has_unsaved(project));
    project_rig_type(project, PART_CODE, "a=1");
    project_rig_expect_refusal(project, NULL, "needs a name");
    project_rig_expect_refusal(project, "a.txt", "ends in .p8");
    assert_string_equal(project_unused_name(project, ".").text, "./untitled_1.p8");
    assert_true(project_would_replace(project, "untitled.p8"));
    project_rig_save(project, "untitled.p8");
    scratch_expect("home/fc8/backup/untitled.p8", "another's");
    scratch_expect("untitled.p8",
                   "pico-8 cartridge // http://www.pico-8.com\nversion 43\n__lua__\na=1\n");
    assert_false(project_needs_name(project) || project_would_replace(project, "./untitled.p8"));
    project_free(project);
}

static void a_failed_save_or_load_changes_nothing(void **state)
{
    (void)state;
    scratch_write_cart("a.p8", "#include b.lua\n");
    scratch_write("b.lua", "b=1\n");
    scratch_write("bad.p8", CART_HEAD "__gfx__\nxyz\n");
    assert_true(files_make_folder("new/taken.p8"));
    Project *project = project_rig_open("a.p8");
    project_rig_type(project, FIRST, "0");
    project_rig_expect_refusal(project, "new/taken.p8", "new/taken.p8");
    assert_false(files_exist("new/b.lua"));
    fc8_message why;
    assert_false(project_load(project, "bad.p8", &why));
    assert_non_null(strstr(why.text, "bad.p8:5: "));
    assert_true(project_has_unsaved(project));
    assert_true(files_are_same(project_path(project), "a.p8"));
    project_rig_expect_derived(project, "b=10");

    project_rig_type(project, PART_CODE, "\n__map__");
    project_rig_expect_refusal(project, NULL, "cannot hold line 2");
    scratch_expect("a.p8", CART_HEAD "#include b.lua\n");
    assert_true(project_new(project, "", &why));
    scratch_expect("home/fc8/backup/a.unsaved.p8.lua", "#include b.lua\n__map__");
    project_free(project);
}

static void what_is_given_up_goes_to_the_backup_folder(void **state)
{
    (void)state;
    scratch_write_cart("a.p8", "#include b.lua\n");
    scratch_write("b.lua", "b=1\n");
    Project *project = project_rig_open("a.p8");
    const Document *document = project_document(project);
    project_rig_type(project, PART_CODE, "\na=1");
    project_rig_type(project, FIRST, "0");
    Path copy;
    assert_true(project_back_up(project, &copy, NULL));
    scratch_expect(copy.text, CART_HEAD "#include b.lua\na=1\n");
    scratch_expect(scratch_find("home/fc8/backup/b.*-*.lua").text, "b=10\n");

    uint64_t revision = document->revision;
    assert_true(project_new(project, "fresh.p8", NULL));
    scratch_expect("home/fc8/backup/a.unsaved.p8", CART_HEAD "#include b.lua\na=1\n");
    scratch_expect("home/fc8/backup/b.unsaved.lua", "b=10\n");
    assert_ptr_equal(project_document(project), document);
    assert_true(document->parts[PART_CODE].revision > revision);
    assert_int_equal(project_documents_opened(project), 2);
    project_rig_save(project, NULL);
    expect_code("fresh.p8", "");
    project_free(project);
}

static void includes_run_from_memory_and_save_to_their_own_files(void **state)
{
    (void)state;
    static const char cart[] = CART_HEAD "#include lib.p8:1\n#include B.lua\n#include ./b.lua\n";
    scratch_write("a.p8", cart);
    scratch_write("lib.p8", CART_HEAD "zero\n-->8\none\n__gfx__\n12\n");
    scratch_write("b.lua", "b=1\r\n");
    Project *project = project_rig_open("a.p8");
    assert_int_equal(project_document(project)->part_count, SECOND + 1);
    project_rig_type(project, FIRST, "!");
    project_rig_type(project, SECOND, "0");
    project_rig_expect_derived(project, "one!\nb=10\nb=10");
    project_rig_expect_refusal(project, "lib.p8", "includes that file");
    project_rig_save(project, NULL);
    scratch_expect("a.p8", cart);
    scratch_expect("lib.p8", CART_HEAD "zero\n-->8\none!\n__gfx__\n12\n");
    scratch_expect("b.lua", "b=10\r\n");
    scratch_expect("home/fc8/backup/b.lua", "b=1\r\n");
    project_free(project);
}

static void parts_follow_the_include_lines(void **state)
{
    (void)state;
    scratch_write_cart("a.p8", "a=1\n#include later.lua\n");
    scratch_write("typed.lua", "typed\n");
    Project *project = project_rig_open("a.p8");
    const Document *document = project_document(project);
    int line;
    fc8_message why;
    assert_null(document_derive(document, &line, &why));
    assert_int_equal(line, 5);
    assert_ptr_equal(strstr(why.text, "cannot include later.lua: "), why.text);

    scratch_write("later.lua", "later\n");
    project_rig_wait(project);
    assert_string_equal(project_rig_text(project, FIRST), "later");
    project_rig_type(project, PART_CODE, "\n#include typed.lua");
    project_rig_wait(project);
    project_rig_type(project, SECOND, "!");
    assert_true(document_replace(project_document(project), PART_CODE, "", 0));
    project_rig_wait(project);
    assert_true(document->parts[SECOND].is_dropped);
    project_rig_save(project, NULL);
    scratch_expect("typed.lua", "typed!\n");
    project_rig_undo(project);
    project_rig_expect_derived(project, "a=1\nlater\ntyped!");
    assert_false(document->parts[SECOND].is_dropped);
    project_free(project);
}

static void includes_are_found_as_the_player_finds_them(void **state)
{
    (void)state;
    scratch_write_cart("a.p8", "#include café.lua\n#include a.p8:1\n-->8\nown\n");
    scratch_write("café.lua", "noir\n");
    scratch_write("secret.key", "k\n");
    Project *project = project_rig_open("a.p8");
    project_rig_type(project, PART_CODE, "!");
    project_rig_expect_derived(project, "noir\nown!\n-->8\nown!");
    project_rig_type(project, PART_CODE, "\n#include secret.key");
    project_rig_expect_derived(project, "only .lua, .p8");
    project_free(project);
}

static void lines_lead_to_parts_and_back(void **state)
{
    (void)state;
    scratch_write_cart("a.p8", "a=1\n#include lib.p8:1\nb=2\n");
    scratch_write("lib.p8", "\n" CART_HEAD "zero\n-->8\none\n");
    Project *project = project_rig_open("a.p8");
    const Document *document = project_document(project);
    fc8_cart *cart = document_derive(document, NULL, NULL);
    static const struct {
        int file_line, part;
        const char *rest;
    } lines[] = {{4, PART_CODE, "a=1\n#"}, {7, FIRST, "one"}, {6, PART_CODE, "b=2"}};
    assert_int_equal(cart->origin_count, 3);
    for (int i = 0; i < 3; i++) {
        CodePlace place;
        assert_int_equal(cart->origins[i].file_line, lines[i].file_line);
        assert_true(document_locate(document, cart->origins[i].file, lines[i].file_line, &place));
        assert_int_equal(place.part, lines[i].part);
        assert_memory_equal(project_rig_text(project, place.part) + place.at, lines[i].rest,
                            strlen(lines[i].rest));
        assert_int_equal(document_file_line(document, place.part, place.at + 1),
                         lines[i].file_line);
    }
    fc8_cart_free(cart);
    project_free(project);
}

static void a_cart_from_a_zip_takes_its_includes_along(void **state)
{
    (void)state;
    static const char cart[] = CART_HEAD "#include src/b.lua\n";
    const ZipFile files[] = {{.name = "a.p8", .content = BUFFER_VIEW(cart, strlen(cart))},
                             {.name = "src/b.lua", .content = BUFFER_VIEW("b=1\n", 4)}};
    scratch_write_zip("game.zip", files, 2);
    Project *project = project_rig_open("game.zip/a.p8");
    assert_true(project_needs_name(project));
    project_rig_type(project, FIRST, "0");
    project_rig_expect_refusal(project, "game.zip/new.p8", "a zip cannot be written");
    project_rig_save(project, "mine/a.p8");
    assert_false(project_has_unsaved(project));
    expect_code("mine/a.p8", "b=10");
    project_rig_type(project, FIRST, "0");
    project_rig_save(project, NULL);
    scratch_expect("mine/src/b.lua", "b=100\n");
    project_free(project);
}

static void a_picture_is_a_copy_of_a_text_cart(void **state)
{
    (void)state;
    scratch_write_cart("a.p8", "#include b.lua\n");
    scratch_write("b.lua", "b=1\n");
    scratch_write("a.p8.png", "another's");
    Project *project = project_rig_open("a.p8");
    project_rig_type(project, FIRST, "0");
    project_rig_save(project, "a.p8.png");
    expect_code("a.p8.png", "b=10");
    scratch_expect("home/fc8/backup/a.p8.png", "another's");
    assert_true(project_has_unsaved(project));
    assert_true(files_are_same(project_path(project), "a.p8"));
    project_free(project);
}

static void pictures_and_roms_open_and_save(void **state)
{
    (void)state;
    Project *project = project_rig_open(NULL);
    project_rig_type(project, PART_CODE, "a=1");
    project_rig_save(project, "home/bbs/carts/a-0.p8.png");
    assert_true(project_needs_name(project));
    static const char *const names[] = {"a.p8.png", "a.p8.rom"};
    for (int i = 0; i < 2; i++) {
        project_rig_save(project, names[i]);
        assert_true(project_load(project, names[i], NULL));
        project_rig_type(project, PART_CODE, "0");
        project_rig_save(project, NULL);
        assert_false(project_has_unsaved(project));
    }
    expect_code("a.p8.png", "a=10");
    expect_code("home/fc8/backup/a.p8.rom", "a=10");
    expect_code("a.p8.rom", "a=100");
    add_label(project);
    project_rig_expect_refusal(project, NULL, "cannot hold the label");
    project_free(project);
}

static void a_cart_over_the_limits_opens_and_saves_as_text(void **state)
{
    (void)state;
    Buffer code = {0};
    while (code.size <= FC8_CHARACTER_LIMIT)
        buffer_append_text(&code, "a=1\n");
    scratch_write_cart("a.p8", (const char *)code.bytes);
    buffer_free(&code);
    Project *project = project_rig_open("a.p8");
    project_rig_type(project, PART_CODE, "0");
    project_rig_expect_refusal(project, "a.p8.png", "over the limit");
    project_rig_save(project, NULL);
    project_free(project);
}

static void an_empty_file_is_a_new_cart(void **state)
{
    (void)state;
    scratch_write("a.p8", "");
    Project *project = project_rig_open("a.p8");
    project_rig_type(project, PART_CODE, "a=1");
    project_rig_save(project, NULL);
    expect_code("a.p8", "a=1");
    project_free(project);
}

static void a_link_stays_one(void **state)
{
    (void)state;
    scratch_write_cart("real/a.p8", "a=1\n");
    assert_int_equal(symlink("real/a.p8", "link.p8"), 0);
    Project *project = project_rig_open("link.p8");
    project_rig_type(project, PART_CODE, "0");
    project_rig_save(project, NULL);
    scratch_expect("real/a.p8", CART_HEAD "a=10\n");
    project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(saving_keeps_a_backup_and_the_rest_of_the_file),
        SCRATCH_TEST(a_label_that_is_undone_leaves_the_file),
        SCRATCH_TEST(an_untitled_cart_takes_a_name),
        SCRATCH_TEST(a_failed_save_or_load_changes_nothing),
        SCRATCH_TEST(what_is_given_up_goes_to_the_backup_folder),
        SCRATCH_TEST(includes_run_from_memory_and_save_to_their_own_files),
        SCRATCH_TEST(parts_follow_the_include_lines),
        SCRATCH_TEST(includes_are_found_as_the_player_finds_them),
        SCRATCH_TEST(lines_lead_to_parts_and_back),
        SCRATCH_TEST(a_cart_from_a_zip_takes_its_includes_along),
        SCRATCH_TEST(a_picture_is_a_copy_of_a_text_cart),
        SCRATCH_TEST(pictures_and_roms_open_and_save),
        SCRATCH_TEST(a_cart_over_the_limits_opens_and_saves_as_text),
        SCRATCH_TEST(an_empty_file_is_a_new_cart),
        SCRATCH_TEST(a_link_stays_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
