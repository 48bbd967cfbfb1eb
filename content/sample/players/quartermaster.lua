-- A gomoku player in Lua. The quartermaster counts stock: a point is worth what it adds to the lines through it.
-- It never looks ahead, so two threats at once will beat it.

local directions = {{1, 0}, {0, 1}, {1, 1}, {1, -1}}

-- The stones of one colour that a point would join in one direction, and how many ends of that row stay open.
local function row_through(game, column, row, step, colour)
  local stones, open = 1, 0
  for _, sign in ipairs{1, -1} do
    local x, y = column + sign * step[1], row + sign * step[2]
    while game:point(x, y) and game:at(x, y) == colour do
      stones, x, y = stones + 1, x + sign * step[1], y + sign * step[2]
    end
    if game:point(x, y) and not game:at(x, y) then open = open + 1 end
  end
  return stones, open
end

local function worth(game, column, row, colour, win_length)
  local total = 0
  for _, step in ipairs(directions) do
    local stones, open = row_through(game, column, row, step, colour)
    if stones >= win_length then open = 8 end
    total = total + open * open * 8 ^ math.min(stones, win_length)
  end
  return total
end

-- Every player's script has this function. It gives a point, such as "h8".
function move(game)
  local own, win_length = game.turn, game.rules.win_length
  local other = own == "black" and "white" or "black"
  local fouls = {}
  for _, point in ipairs(own == "black" and game.forbidden or {}) do fouls[point] = true end

  local best, best_value
  for _, point in ipairs(game.playable) do
    local column, row = game:locate(point)
    -- math.random follows the match's seed, so the games differ and can still be played again.
    local value = 2 * worth(game, column, row, own, win_length) + worth(game, column, row, other, win_length)
                  + math.random()
    if fouls[point] then value = -1 end
    if not best or value > best_value then best, best_value = point, value end
  end
  return best
end

-- This one may be left out. Under swap and swap2 it gives one of game.choices.
function choose(game)
  local _, score_for_white = game:search(200)
  return score_for_white >= 0 and "take_white" or "take_black"
end
