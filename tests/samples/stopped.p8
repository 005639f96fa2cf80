pico-8 cartridge
version 43
__lua__
local n=0
t=setmetatable({1,"♥",x={y=2}},{__index=max})
function f(a,...)
 local b=a+n
 pset(n,n,8)
 assert(n~=2)
end
function _update60()
 n+=1 t.x.y=n
 coresume(cocreate(f),1,t)
 f(2)
end
