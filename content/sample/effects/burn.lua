-- A hit may set the enemy on fire, and a critical hit always does. A new burn replaces the old.

local seconds_left = 0

function on_hit(damage, critical)
  if critical or math.random() < params.chance then
    seconds_left = params.duration
  end
end

function on_tick(seconds)
  local burning = math.min(seconds, seconds_left)
  if burning > 0 then
    seconds_left = seconds_left - burning
    deal(stat("fire") * params.share * burning, "fire")
  end
end

-- The fire does not pass to the next enemy.
function on_kill()
  seconds_left = 0
end
