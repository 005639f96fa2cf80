// The picture behind the browser's list.
#include "platform/paths.h"
#include "player/browser/parts.h"

#include <string.h>
#include <zlib.h>

enum { TILE = 16, ICON_SCALE = 3, ICON_ROWS = 12, ICON_WIDTH = 14, ICON_TOP = 26, MARGIN = 8 };

typedef struct {
    uint8_t ground, pattern, body, shade;
} Scheme;

// '#' is the body, '+' its shade, 'o' paper and 'x' ink.
typedef const char Icon[ICON_ROWS][ICON_WIDTH + 1];

static Icon cart_icon = {
    " ############ ", " #xxxxxxxxxx# ", " #xxxxoxxxxx# ", " #xxxxooxxxx# ",
    " #xxxxoooxxx# ", " #xxxxooxxxx# ", " #xxxxoxxxxx# ", " #xxxxxxxxxx# ",
    " ############ ", " #++++++++### ", " ###########+ ", " +++++++++++  ",
};

static Icon folder_icon = {
    "              ", " +++++        ", "++++++++++++  ", "++oooooooooo+ ",
    "++oooooooooo+ ", "+#############", "+#############", "##############",
    "##############", "############# ", "############# ", " +++++++++++  ",
};

static void draw_pattern(Canvas *canvas, Scheme scheme)
{
    for (int y = 0; y < FC8_HEIGHT; y++) {
        for (int x = 0; x < FC8_WIDTH; x++) {
            bool is_stripe = (x + y) % TILE < TILE / 2 && (x + y) % 2 == 0 && y % 2 == 0;
            canvas->pixels[y * FC8_WIDTH + x] = is_stripe ? scheme.pattern : scheme.ground;
        }
    }
}

static void draw_icon(Canvas *canvas, Icon icon, Scheme scheme)
{
    static const char marks[] = "#+ox";
    const int colours[] = {scheme.body, scheme.shade, COLOUR_BRIGHT, COLOUR_PANEL};
    int left = (FC8_WIDTH - ICON_WIDTH * ICON_SCALE) / 2;
    for (int shadow = 2; shadow >= 0; shadow -= 2) {
        for (int i = 0; i < ICON_ROWS * ICON_WIDTH; i++) {
            int row = i / ICON_WIDTH, column = i % ICON_WIDTH;
            const char *mark = strchr(marks, icon[row][column]);
            Box dot = {left + column * ICON_SCALE + shadow, ICON_TOP + row * ICON_SCALE + shadow,
                       ICON_SCALE, ICON_SCALE};
            if (mark)
                canvas_fill(canvas, dot, shadow ? COLOUR_BLACK : colours[mark - marks]);
        }
    }
}

static void draw_note(Canvas *canvas, int top, int height, const char *heading, int colour,
                      const char *utf8)
{
    char text[PATH_SIZE];
    canvas_spell(text, sizeof text, utf8);
    Box words = {MARGIN + 1, 0, FC8_WIDTH - 2 * MARGIN - 2, height - 22};
    int used = canvas_paragraph(NULL, words, text, COLOUR_TEXT) + 18;
    top += (height - used) / 2;
    words.y = top + 15;
    canvas_panel(canvas, (Box){MARGIN / 2, top, FC8_WIDTH - MARGIN, used}, COLOUR_PANEL, colour);
    canvas_text(canvas, words.x, top + 5, heading, colour);
    canvas_paragraph(canvas, words, text, COLOUR_TEXT);
}

Path browser_short_path(const char *path)
{
    const char *rest = path_below(path_of_user().text, path);
    return rest ? path_format("~/%s", rest) : path_format("%s", path);
}

static void draw_empty_list(Browser *browser)
{
    static const char *const reasons[TABS] = {
        [TAB_FAVOURITES] = "choose a cart and press select, or space, to keep it here.",
        [TAB_RECENT] = "the carts that you play will be listed here.",
        [TAB_DOWNLOADS] = "carts that pico-8 has downloaded from its bbs show up here.",
        [TAB_BUNDLED] = "the carts that come with fc8 are not installed.",
    };
    Path advice =
        path_format("put your carts in\n%s", browser_short_path(browser->folder.text).text);
    if (browser->is_kiosk)
        advice = path_format("start fc8 without -kiosk to pick some favourites.");
    else if (browser->tab != TAB_FOLDER)
        advice = path_format("%s", reasons[browser->tab]);
    draw_note(&browser->art, 12, 104, "nothing here yet", COLOUR_ACCENT, advice.text);
}

void browser_paint_art(Browser *browser, const Entry *entry, const Preview *preview)
{
    static const Scheme plain = {1, 28, 9, 25}, broken = {18, 2, 8, 24};
    static const Scheme unlabelled[] = {
        {19, 3, 11, 27}, {2, 24, 14, 8}, {1, 28, 12, 28}, {20, 4, 9, 25}, {18, 29, 13, 29},
    };
    Canvas *art = &browser->art;
    if (preview && preview->has_label) {
        memcpy(art->pixels, preview->label, sizeof art->pixels);
    } else if (preview && preview->is_broken) {
        draw_pattern(art, broken);
        draw_note(art, 10, 72, "cannot play this", COLOUR_BAD, preview->why.text);
    } else if (preview) {
        const char *name = path_name(entry->path);
        size_t choice = crc32_z(0, (const uint8_t *)name, strlen(name));
        Scheme scheme = unlabelled[choice % (sizeof unlabelled / sizeof *unlabelled)];
        draw_pattern(art, scheme);
        draw_icon(art, cart_icon, scheme);
    } else {
        draw_pattern(art, plain);
        if (entry)
            draw_icon(art, folder_icon, plain);
        else
            draw_empty_list(browser);
    }
}

void browser_animate(Browser *browser)
{
    static const uint8_t turn[2][2] = {{3, 1}, {0, 2}};
    browser->slide /= 2;
    if (browser->fade_ticks == 0)
        return;
    browser->fade_ticks--;
    for (int i = 0; i < FC8_PIXELS; i++) {
        if (turn[i / FC8_WIDTH % 2][i % 2] >= browser->fade_ticks)
            browser->backdrop.pixels[i] = browser->art.pixels[i];
    }
}
