#include "studio/widgets/kana.h"

#include "fc8/text.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_HIRAGANA = 154, FIRST_KATAKANA = 204, SYLLABLE_ROOM = 16 };

// P8SCII writes a voiced kana as the plain one and a mark.
static const char syllables[] =
    " a=あ i=い u=う e=え o=お ka=か ki=き ku=く ke=け ko=こ sa=さ si=し shi=し su=す se=せ so=そ"
    " ta=た ti=ち chi=ち tu=つ tsu=つ te=て to=と na=な ni=に nu=ぬ ne=ね no=の ha=は hi=ひ hu=ふ"
    " fu=ふ he=へ ho=ほ ma=ま mi=み mu=む me=め mo=も ya=や yu=ゆ yo=よ ra=ら ri=り ru=る re=れ"
    " ro=ろ wa=わ wo=を nn=ん n'=ん"
    " ga=か゛ gi=き゛ gu=く゛ ge=け゛ go=こ゛ za=さ゛ zi=し゛ ji=し゛ zu=す゛ ze=せ゛ zo=そ゛"
    " da=た゛ di=ち゛ du=つ゛ de=て゛ do=と゛ ba=は゛ bi=ひ゛ bu=ふ゛ be=へ゛ bo=ほ゛ vu=う゛"
    " pa=は゜ pi=ひ゜ pu=ふ゜ pe=へ゜ po=ほ゜"
    " sha=しゃ shu=しゅ sho=しょ cha=ちゃ chu=ちゅ cho=ちょ ja=し゛ゃ ju=し゛ゅ jo=し゛ょ"
    " she=しえ che=ちえ je=し゛え fa=ふあ fi=ふい fe=ふえ fo=ふお"
    " ltu=っ ltsu=っ lya=ゃ lyu=ゅ lyo=ょ xtu=っ xtsu=っ xya=ゃ xyu=ゅ xyo=ょ"
    " ,=、 .=。 [=「 ]=」 ~=◜◝ ";

static bool append_listed(char kana[KANA_SIZE], const char *letters)
{
    char text[SYLLABLE_ROOM];
    int size = snprintf(text, sizeof text, " %s=", letters);
    const char *found = strstr(syllables, text);
    if (!found)
        return false;
    fc8_text_from_utf8(text, found + size, strcspn(found + size, " "));
    strncat(kana, text, KANA_SIZE - 1 - strlen(kana));
    return true;
}

static bool is_consonant(char letter)
{
    return letter >= 'a' && letter <= 'z' && !strchr("aiueo", letter);
}

static bool read_syllable(char kana[KANA_SIZE], const char *letters)
{
    *kana = '\0';
    if (append_listed(kana, letters))
        return true;
    // "kya" is "ki" and a small "ya".
    if (strlen(letters) == 3 && letters[1] == 'y' && letters[2] && strchr("auo", letters[2]))
        return append_listed(kana, (char[]){letters[0], 'i', 0}) &&
               append_listed(kana, (char[]){'l', 'y', letters[2], 0});
    if (strlen(letters) != 2 || !is_consonant(letters[1]))
        return false;
    bool is_doubled = letters[0] == letters[1] || strcmp(letters, "tc") == 0;
    if (!is_doubled && (letters[0] != 'n' || letters[1] == 'y'))
        return false;
    append_listed(kana, is_doubled ? "ltu" : "nn");
    strncat(kana, letters + 1, KANA_SIZE - 1 - strlen(kana));
    return true;
}

size_t kana_from_romaji(const char *letters, bool is_katakana, char kana[KANA_SIZE])
{
    while (*letters && !read_syllable(kana, letters))
        letters++;
    for (char *glyph = kana; is_katakana && *letters && *glyph; glyph++)
        if ((uint8_t)*glyph >= FIRST_HIRAGANA && (uint8_t)*glyph < FIRST_KATAKANA)
            *glyph = (char)((uint8_t)*glyph + FIRST_KATAKANA - FIRST_HIRAGANA);
    return strlen(letters);
}
