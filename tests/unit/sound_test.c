// Each checksum is the CRC-32 of the first 24 ticks of sound that PICO-8 0.2.7 made of the same
// code.
#include "fc8/fc8.h"
#include "support/cart_samples.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include <cmocka.h>

enum { TICKS = 24, SAVING_TICK = 5 };

static const char prelude[] =
    "function n(pitch,wave,volume,effect,custom)\n"
    " return pitch|wave<<6|(volume or 7)<<9|(effect or 0)<<12|(custom or 0)<<15 end\n"
    "function c(pitch,sfx,volume,effect) return n(pitch,sfx,volume,effect,1) end\n"
    "function fx(i,speed,filters,...)\n"
    " local a=0x3200+i*68 memset(a,0,68) poke2(a,...) poke(a+64,filters,speed) end\n"
    "function loop(i,...) poke(0x3242+i*68,...) end\n"
    "function tones(filters)\n"
    " fx(8,3,filters,n(13,0),n(63,1,3),n(29,2),n(5,3,5),n(41,4),n(47,5,1),n(22,7)) sfx(8) end\n"
    "function effect(e,speed)\n"
    " fx(8,speed,0,n(40,2,7,e),n(13,0,3,e),n(50,7,0,e),n(30,1,6,e),n(31,5,4,e)) sfx(8) end\n"
    "function noise(filters)\n"
    " fx(8,6,filters,n(0,6),n(30,6,4,1),n(63,6,7,5),n(52,6,0),n(9,6,5,3),n(55,6,7,6)) sfx(8) end\n"
    "function draw(i,bass) fx(i,bass,0) loop(i,128) for k=0,63 do poke(0x3200+i*68+k,k*k) end end\n"
    "function song()\n"
    " for i=8,11 do fx(i,2,0,n(i*3,i-8),n(i*4,1),n(i*2,5,6,1),n(i,0)) loop(i,4) end\n"
    " poke(0x3100,128+8,9,66,67, 10,128+11,8,67) end\n"
    "events={} tick=0 function _update60() if (events[tick]) events[tick]()\n"
    " tick+=1 end\n"
    "function at(when,call,a,b,c) events[when]=function() call(a,b,c) end end\n";

typedef struct {
    const char *name;
    uint32_t checksum;
    const char *code;
} Recording;

static const Recording recordings[] = {
    {"waveforms", 0x6ee490dc, "tones(0)"},
    {"buzz", 0xc353d805, "tones(4)"},
    {"detune 1", 0x687deb37, "tones(8)"},
    {"detune 2", 0xc4604ed9, "tones(16)"},
    {"buzz with detune 1", 0x87466795, "tones(12)"},
    {"buzz with detune 2", 0x315033a4, "tones(20)"},
    {"reverb 1", 0xeb17f789, "tones(24)"},
    {"reverb 2", 0x180cd46d, "tones(48)"},
    {"dampen 1", 0x06150140, "tones(72)"},
    {"dampen 2", 0x5aa98ea2, "tones(144)"},
    {"slide", 0x82d7cb71, "effect(1,7)"},
    {"vibrato", 0xdd0c1886, "effect(2,9)"},
    {"drop", 0xc0577692, "effect(3,7)"},
    {"fade in", 0x2ef15796, "effect(4,7)"},
    {"fade out", 0x2111db67, "effect(5,7)"},
    {"fast arpeggio", 0x44c7ec51, "effect(6,9)"},
    {"slow arpeggio", 0xd172a1af, "effect(7,9)"},
    {"arpeggios double at speed 8", 0x2ba59dd3, "effect(6,8)"},
    {"noise", 0x677c63a6, "noise(0)"},
    {"brown noise", 0x7159edaa, "noise(4)"},
    {"white noise", 0xb467697b, "noise(2)"},
    {"dampened white noise glides", 0xaaac681e, "noise(146)"},
    {"noise under reverb", 0xf4af58f6, "noise(24)"},
    {"channels share the source of noise", 0x257657a9, "noise(0) fx(9,40,2,n(60,6)) sfx(9)"},
    {"drawn waveform", 0x87ee8f22, "draw(1,0) fx(8,9,8,c(30,1),c(12,1,5,1),c(50,1,3,2)) sfx(8)"},
    {"drawn bass", 0x24159c16, "draw(1,1) fx(8,9,0,c(30,1),c(0,1)) sfx(8)"},
    {"redrawing a waveform while it plays", 0xbdea5138,
     "draw(1,0) fx(8,40,0,c(30,1)) sfx(8) at(3,memset,0x3244,100,30)"},
    {"instrument effects", 0x57ad4510,
     "fx(1,3,0,n(24,2,7,2),n(31,0,5,1),n(12,1,3,3),n(40,6,6,5)) loop(1,0,4) "
     "fx(8,13,0,c(30,1,7,2),c(37,1,5,1),c(20,1,6,6)) sfx(8)"},
    {"retriggering", 0x0524b5dd,
     "fx(1,2,0,n(24,2),n(26,2),n(28,2),n(30,2),n(32,2)) loop(1,5) "
     "fx(8,3,0,c(9,1),c(9,1),c(9,1,7,3),c(30,1,7,3),c(30,1),c(30,1,7,4),c(7,1,7,1),"
     "n(7,1),c(7,1),c(7,1,0),c(7,1),c(7,1),c(7,1)) sfx(8)"},
    {"an instrument lends its filters", 0x1d66da19,
     "fx(1,9,108,n(24,3)) fx(8,3,0,c(30,1),n(20,2,0),c(33,1),n(9,3)) sfx(8)"},
    {"a drawn waveform in an instrument", 0x6ddc70ac,
     "draw(2,1) fx(1,2,0,c(24,2),n(24,3),c(30,2)) fx(8,9,0,c(30,1)) sfx(8)"},
    {"lent filters outlast the effect", 0x4385b440,
     "fx(1,9,144,n(24,3)) fx(8,2,0,c(30,1)) fx(9,3,0,n(40,3)) sfx(8) at(5,sfx,9)"},
    {"white noise below the lowest note", 0x8f25afc9,
     "fx(1,99,2,n(0,6)) fx(8,20,0,c(14,1)) sfx(8)"},
    {"offset and length", 0x8237f5bd, "effect(1,4) loop(8,1,4) sfx(8,0,2,5)"},
    {"releasing a loop", 0x1c3ef748, "effect(0,2) loop(8,1,3) at(9,sfx,-2,0)"},
    {"a loop past the last note", 0x4c9de10d,
     "fx(8,1,32,n(9,7)) poke2(0x345e,n(30,7)) loop(8,31,35) sfx(8,0,30)"},
    {"poking a note while it plays", 0x685a4698,
     "fx(8,40,0,n(30,2)) sfx(8) at(4,poke2,0x3420,n(40,0))"},
    {"loud channels clip softly", 0xe99428fa, "for i=0,3 do fx(8+i,40,0,n(12+i,1)) sfx(8+i) end"},
    {"music loops", 0xcda71b91, "song() music(0)"},
    {"music fades in and out", 0xb9b30973, "song() music(0,150) at(12,music,-1,120)"},
    {"music at full volume does not fade in", 0x64a79784, "song() music(0) at(5,music,1,200)"},
    {"music returns after an effect", 0xeb3bec6c,
     "song() fx(12,9,0,n(40,3)) music(0) at(3,sfx,12,1)"},
    {"pausing", 0x98667b67, "tones(0) at(2,poke,0x5f2f,1) at(4,poke,0x5f2f,0)"},
    {"white noise an octave below the lowest note", 0x1e2babd1,
     "fx(1,99,2,n(0,6)) fx(8,40,0,c(0,1)) poke(0x5f40,16) sfx(8)"},
    {"half rate", 0x177f9844, "tones(0) poke(0x5f40,1)"},
    {"an octave down", 0xfe2272a1, "tones(0) poke(0x5f40,16)"},
    {"hardware reverb", 0x666650db, "tones(0) poke(0x5f41,1) at(6,poke,0x5f41,16)"},
    {"distortion", 0xae5f5bb3, "tones(0) poke(0x5f42,1) at(6,poke,0x5f42,16)"},
    {"hardware dampening", 0xb3eee8c8, "tones(0) poke(0x5f43,17) at(6,poke,0x5f43,16)"},
    {"pcm", 0x297493fb,
     "tones(0) for i=0,299 do poke(0x8000+i,i*i) end serial(0x808,0x8000,300) "
     "at(6,serial,0x808,0x8000,50)"},
    {"unfiltered pcm", 0x34132593,
     "poke(0x5f36,32) poke(0x8000,0,255,99,200) serial(0x808,0x8000,4)"},
    {"printed notes", 0x98b2a7b0, "print(chr(7)..[[s3z2i2v6x5c2e-g#.<<a3]])"},
};

enum { RECORDING_COUNT = sizeof recordings / sizeof recordings[0] };

static fc8_console *start(const char *code)
{
    char text[2048];
    snprintf(text, sizeof text, SAMPLE_HEADER "__lua__\n%s%s\n", prelude, code);
    fc8_cart *cart = sample_parse(text, NULL);
    fc8_console *console = fc8_create(&(fc8_host){0});
    fc8_start(console, cart, "");
    fc8_cart_free(cart);
    return console;
}

static uint32_t listen(fc8_console *console, int ticks, uint32_t checksum)
{
    for (int tick = 0; tick < ticks; tick++) {
        fc8_tick(console, &(fc8_input){0});
        size_t count = 0;
        const int16_t *samples = fc8_sound(console, &count);
        for (size_t i = 0; i < count; i++) {
            uint8_t bytes[] = {(uint8_t)samples[i], (uint8_t)(samples[i] >> 8)};
            checksum = (uint32_t)crc32(checksum, bytes, sizeof bytes);
        }
    }
    return checksum;
}

// A second console takes over from a save state part way through, and must sound the same.
static void sounds_as_recorded(void **state)
{
    const Recording *recording = *state;
    fc8_console *console = start(recording->code), *heir = start(recording->code);
    uint32_t opening = listen(console, SAVING_TICK, 0);
    size_t size = 0;
    uint8_t *saved = fc8_save_state(console, &size);
    fc8_message why;
    assert_true(fc8_load_state(heir, saved, size, &why));
    assert_int_equal(listen(console, TICKS - SAVING_TICK, opening), recording->checksum);
    assert_int_equal(listen(heir, TICKS - SAVING_TICK, opening), recording->checksum);
    free(saved);
    fc8_destroy(heir);
    fc8_destroy(console);
}

int main(void)
{
    struct CMUnitTest tests[RECORDING_COUNT];
    for (size_t i = 0; i < RECORDING_COUNT; i++)
        tests[i] = (struct CMUnitTest){.name = recordings[i].name,
                                       .test_func = sounds_as_recorded,
                                       .initial_state = (void *)&recordings[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
