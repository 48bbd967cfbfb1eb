-- The staff sings faster for a while as a fight begins, and again after each kill.

local function sing()
  modify("attack_speed", "percent", params.haste, params.duration)
end

on_equip = sing
on_kill = sing
