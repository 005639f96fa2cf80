pico-8 cartridge
version 43
__lua__
-- counts presses of o in cartdata, and of x in its own rom
cartdata("tally")
printh("boot "..dget(0).." "..@1)
since_boot=0

function _update60()
 if(btnp(4)) dset(0,dget(0)+1) since_boot+=1
 if(btnp(5)) poke(1,@1+1) cstore(1,1,1) since_boot+=1
 if(btnp(0)) run()
 poke(0x7000,dget(0),0,@1,0,since_boot,0)
end

function _draw()
end
