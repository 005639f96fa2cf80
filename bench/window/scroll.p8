pico-8 cartridge
version 43
__lua__
-- all of the picture moves in
-- each frame, at the rate that
-- -p names. its corner shows
-- the o button.
for y=0,127 do
 for x=0,127 do
  sset(x,y,(x\2^^y\3)%16)
 end
end

left=0
function scroll()
 left=(left+1)%128
end

if stat(6)=="30" then
 _update=scroll
else
 _update60=scroll
end

function _draw()
 cls()
 spr(0,-left,0,16,16)
 spr(0,128-left,0,16,16)
 rectfill(0,0,7,7,btn(4) and 8 or 12)
end
