#include "support/interrupted_carts.h"

// Spends over half a tick's cycles at little cost to the host, so that slices end here and there.
#define BUSY "function busy() for i=1,20+rnd(30) do memset(0x8000,i,4096) end end\n"

const struct InterruptedCart interrupted_carts[INTERRUPTED_CARTS] = {
    {"in_a_slow_frame",
     BUSY "function _update60() busy() x=(x or 0)+btn() end\n"
          "function _draw() cls() for i=1,3 do busy() circfill(rnd(128),x,9,i) end\n"
          " printh(stat(1)..' '..stat(2)..' '..stat(7)..' '..t()..tostr(btnp(0))) end"},
    {"in_coroutines", BUSY
     "function nest(n) local c=cocreate(function(a)\n"
     "  while true do busy() a=yield(a+1,n>0 and nest(n-1)) end end)\n"
     " return select(2,coresume(c,n))+select(2,coresume(c,5)) end\n"
     "fresh,dead=cocreate(nest),cocreate(function() local x=1 f=function() return x end x() end)\n"
     "coresume(dead)\n"
     "while true do printh(nest(1)..costatus(fresh)..trace(dead)..f()..tostr(fresh,1)) end"},
    {"in_pairs_with_deletions",
     "while true do local t={1,2,3,[0.5]=1,[true]=2,[print]=3,[chr(ord('x',1,50))]=4}\n"
     " for i=1,6 do t['k'..i]=i t[{}]=i t[function() return i end]=i end\n"
     " for k,v in pairs(t) do t[k]=nil printh(tostr(k,1)..v) k=nil stat(0) _set_fps(60) flip() "
     "end\n"
     "end"},
    {"in_metamethods",
     BUSY "m={} for e in all(split'index,newindex,add,unm,concat,len,eq,lt,call') do\n"
          " m['__'..e]=function() busy() busy() busy() printh(e) return 1 end end\n"
          "m.__pairs=function() flip() return next,{7} end\n"
          "a,b=setmetatable({},m),setmetatable({},m)\n"
          "while true do a.x=a.y for k,v in pairs(a) do printh(v) end\n"
          " printh((a+1)..-a..('x'..a..'y'..b..'z')..#a..tostr(a==b)..tostr(a<=b)..a()) end"},
    {"in_foreach_and_all",
     "function show(v) printh(v) flip() return v end _set_fps(60)\n"
     "m={__len=function() return show(2) end,__index=function(_,i) if(i<3) return show(i)\nend}\n"
     "while true do local l={1,2,3} foreach(l,function(v) del(l,show(v)) end)\n"
     " for c in all('ab') do show(c) end foreach(setmetatable({},m),show)\n"
     " for i,v in ipairs{4,5} do show(v) end end"},
    {"in_a_delayed_print",
     "while true do print('\\^d1a\\fcb\\^wc\\n\\#3\\^td\\^2e\\*3f\\ag') printh(@0x5f27) end"},
    {"with_weak_tables",
     "keys,values=setmetatable({},{__mode='k'}),setmetatable({},{__mode='v'}) kept={}\n"
     "function _update60() local o={} keys[o]={o} values[rnd()]=o kept[rnd(3)\\1]=rnd()<.5 and o\n"
     " keys[{}]=1 for w in all{keys,values} do for k in pairs(w) do printh(tostr(k,1)) end end "
     "end"},
    {"among_varargs",
     "function pass(a,...) __flip() return select('#',...),a,... end _set_fps(60)\n"
     "function tail(...) return pass(pass(...)) end\n"
     "while true do local t={0,tail(1,nil,'x',nil)} printh(#t..' '..pack(tail(unpack(t))).n)\n"
     " for i=1,800 do t={select(2,unpack(t,1,30))} end end"},
    {"with_open_upvalues",
     "local n=0 function counter() local c=0 local function up() c+=1 n+=c return c end\n"
     " up() flip() up() return up,function() return c end end _set_fps(60)\n"
     "co=cocreate(function() local x=0 get=function() x+=1 return x end\n"
     " while(true) x*=2 yield()\nend)\n"
     "::again:: do local up,read=counter() coresume(co) flip()\n"
     " printh(up()..read()..n..get()..tostr(function() return n end,1)) end goto again"},
    {"in_a_note", "music(0,500) sfx(9) function _update60() if(btnp(1)) sfx(rnd(64))\n"
                  " if(btnp(4)) music(rnd(64),200)\n"
                  " if(btnp(2)) print('\\as4x5c1eg') serial(0x808,0,200)\n"
                  " printh(stat(46)..stat(50)..stat(54)..stat(56)..stat(108)) end"},
    {"in_a_second_cart",
     "poke(0x8000,7) for i=1,2 do printh(i) flip() end load('other','back','word')"},
    {"in_a_menu_callback", BUSY "n=0 menuitem(1,'go',function(b) n+=1 menuitem(nil,'n'..n)\n"
                                " for i=1,n%2*6 do busy() end printh(b) return true end)\n"
                                "function _update60() busy() busy() printh(n) end"},
    {"among_garbage",
     "poke(0x5f2d,1) poke(0x5f54,0x80,0xa0,0xc0) cartdata('a') cstore(0,0x100,9) s=''\n"
     "function _update60() for i=1,200 do g={i,s..i,function() return i end} end\n"
     " s=sub(s..stat(31)..stat(32),-60) dset(0,dget(0)+1) print(s) reload(0,0,9)\n"
     " printh(stat(99)..' '..(btn(0) and stat(0) or $0)) end"},
    {"around_a_restart_and_an_error", "printh(stat(6)) flip() if(stat(6)=='') run('again')\n"
                                      "function fail() flip() return #nil end fail()"},
};
