pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- Save states of version 1 are of code with both includes pasted in.
--[[
#include remarks.txt
]]
note=[[
#include remarks.txt
]]
n=0
function _update60()
 n+=1
 if (n%10==0) printh(n.." "..#note)
end
