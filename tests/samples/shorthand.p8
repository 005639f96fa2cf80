pico-8 cartridge // http://www.pico-8.com
version 43
__lua__
-- In save states of version 1, the if ends on its own line.
n=0 m=0
function _update60()
 n+=1
 if (n<0) ?"never" -- a comment
 m+=1
 if (n%10==0) printh(n.." "..m)
end
