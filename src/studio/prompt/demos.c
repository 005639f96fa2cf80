// `install_demos`: three first steps, which every build has, and the carts that come with fc8.
#include "platform/bundled.h"
#include "platform/files.h"
#include "studio/prompt/parts.h"

#include <string.h>

#define HEADER "pico-8 cartridge // http://www.pico-8.com\nversion 43\n__lua__\n"

static const char hello[] = HEADER "-- hello\n"
                                   "-- by the fc8 project\n"
                                   "\n"
                                   "-- change the words, and press\n"
                                   "-- ctrl+r to see them dance.\n"
                                   "\n"
                                   "words=\"hello, world\"\n"
                                   "\n"
                                   "-- called 30 times a second\n"
                                   "function _draw()\n"
                                   " cls(1)\n"
                                   " for i=1,#words do\n"
                                   "  local x=60+(i-#words/2)*6\n"
                                   "  local y=60+sin(t()/2+i/12)*8\n"
                                   "  print(words[i],x,y,8+i%7)\n"
                                   " end\n"
                                   "end\n";

static const char bounce[] = HEADER "-- bounce\n"
                                    "-- by the fc8 project\n"
                                    "\n"
                                    "-- a table of balls.\n"
                                    "-- press x to add one.\n"
                                    "\n"
                                    "balls={}\n"
                                    "gravity=0.2\n"
                                    "\n"
                                    "function add_ball()\n"
                                    " add(balls,{\n"
                                    "  x=64,y=20,\n"
                                    "  dx=rnd(4)-2,dy=0,\n"
                                    "  colour=8+rnd(7)\n"
                                    " })\n"
                                    "end\n"
                                    "\n"
                                    "function _init()\n"
                                    " add_ball()\n"
                                    "end\n"
                                    "\n"
                                    "function _update()\n"
                                    " if (btnp(5)) add_ball()\n"
                                    " for b in all(balls) do\n"
                                    "  b.dy+=gravity\n"
                                    "  b.x+=b.dx\n"
                                    "  b.y+=b.dy\n"
                                    "  if b.x<3 or b.x>124 then\n"
                                    "   b.dx*=-1\n"
                                    "  end\n"
                                    "  if b.y>124 then\n"
                                    "   b.y,b.dy=124,-4-rnd(2)\n"
                                    "   sfx(0)\n"
                                    "  end\n"
                                    " end\n"
                                    "end\n"
                                    "\n"
                                    "function _draw()\n"
                                    " cls()\n"
                                    " for b in all(balls) do\n"
                                    "  circfill(b.x,b.y,3,b.colour)\n"
                                    " end\n"
                                    " print(\"x adds a ball\",2,2,13)\n"
                                    "end\n"
                                    "__sfx__\n"
                                    "00020000180501c0402403028010\n";

static const char maze[] = HEADER "-- maze\n"
                                  "-- by the fc8 project\n"
                                  "\n"
                                  "-- sprites, the map and flags.\n"
                                  "-- a tile with flag 0 is solid.\n"
                                  "-- draw more in the map editor.\n"
                                  "\n"
                                  "x,y,gems=1,1,0\n"
                                  "gem=3\n"
                                  "\n"
                                  "function step(dx,dy)\n"
                                  " local tile=mget(x+dx,y+dy)\n"
                                  " if (fget(tile,0)) return\n"
                                  " x+=dx\n"
                                  " y+=dy\n"
                                  " if tile==gem then\n"
                                  "  mset(x,y,0)\n"
                                  "  gems+=1\n"
                                  "  sfx(0)\n"
                                  " end\n"
                                  "end\n"
                                  "\n"
                                  "function _update()\n"
                                  " if (btnp(0)) step(-1,0)\n"
                                  " if (btnp(1)) step(1,0)\n"
                                  " if (btnp(2)) step(0,-1)\n"
                                  " if (btnp(3)) step(0,1)\n"
                                  "end\n"
                                  "\n"
                                  "function _draw()\n"
                                  " cls()\n"
                                  " camera(-20,-36)\n"
                                  " map()\n"
                                  " spr(1,x*8,y*8)\n"
                                  " camera()\n"
                                  " print(\"gems: \"..gems,20,28,7)\n"
                                  "end\n"
                                  "__gfx__\n"
                                  "0000000000aaaa00ddd1dddd00000000\n"
                                  "000000000aaaaaa0ddd1dddd000c7000\n"
                                  "00000000aa1aa1aaddd1dddd00cc7700\n"
                                  "00000000aa1aa1aa111111110cccccc0\n"
                                  "00000000aaaaaaaaddddddd101cccc10\n"
                                  "00000000aa9999aaddddddd1001cc100\n"
                                  "000000000aaaaaa0ddddddd100011000\n"
                                  "00000000099009901111111100000000\n"
                                  "__gff__\n"
                                  "00000100\n"
                                  "__map__\n"
                                  "0202020202020202020202\n"
                                  "0200000002000000000302\n"
                                  "0202020002000202020202\n"
                                  "0203000000000000000002\n"
                                  "0202020002020200020002\n"
                                  "0200000000030200020302\n"
                                  "0202020202020202020202\n"
                                  "__sfx__\n"
                                  "00040000240502b0503003030010\n";

// A file that differs may be the author's work by now.
static void install(Prompt *prompt, const char *folder, const char *name, const Buffer *content)
{
    Path path = path_join(folder, name);
    fc8_message why;
    if (files_exist(path.text) && !files_holds(path.text, content))
        paper_printf(&prompt->paper, INK_FAINT, "%s: yours is kept", name);
    else if (files_exist(path.text) ||
             files_replace(path.text, content->bytes, content->size, &why))
        paper_print(&prompt->paper, INK_TEXT, name);
    else
        prompt_fail(prompt, &why);
}

static void install_bundled(Prompt *prompt, const char *folder)
{
    Path bundled = bundled_path("carts");
    Entries list = *bundled.text ? folders_list(bundled.text) : (Entries){0};
    for (size_t i = 0; i < list.count; i++) {
        Buffer cart =
            files_read(path_join(bundled.text, list.names[i]).text, FILES_CART_LIMIT, NULL);
        if (cart.bytes && path_names_cart(list.names[i]))
            install(prompt, folder, list.names[i], &cart);
        buffer_free(&cart);
    }
    folders_free_list(&list);
}

void command_install_demos(Prompt *prompt, const char *argument)
{
    (void)argument;
    Path folder = folders_find(prompt, "demos");
    install(prompt, folder.text, "hello.p8", &BUFFER_VIEW(hello, strlen(hello)));
    install(prompt, folder.text, "bounce.p8", &BUFFER_VIEW(bounce, strlen(bounce)));
    install(prompt, folder.text, "maze.p8", &BUFFER_VIEW(maze, strlen(maze)));
    install_bundled(prompt, folder.text);
    paper_print(&prompt->paper, INK_NAME, "next: cd demos, load hello, run");
}
