-- Every third attack casts chain lightning, which jumps from enemy to enemy and fades as it goes.
-- `params` are the effect's, from fights.yaml, so they can be swept and tuned like any other number.

local attacks = 0

function on_attack()
  attacks = attacks + 1
  if attacks % params.every ~= 0 then return end

  local damage = (stat("attack") + stat("shock")) * params.share
  for target = 1, math.min(params.targets, enemies()) do
    deal(damage, "shock", target)
    damage = damage * params.carried
  end
end
