-- Are the rules kept, and are the opponents sound? From the pack's folder: steelyard run . scripts/gomoku.lua

-- A game can start from any position. Here a black stone at h8 would make two open threes.
local renju = new_game{rules = "renju", black = "f8,g8,h9,h10", white = "a1,c1,e1,g1"}
expect.contains(renju.forbidden, "h8")
renju:play("h8")
expect.equal({renju.outcome, renju.foul}, {"white", "double_three"})

-- A move that cannot be played is an error, and expect.fails checks its words.
renju:undo()
expect.fails(function() renju:play("f8") end, "f8")

-- game:ask gives a player's move without playing it. Only a player who makes mistakes may overlook a four.
for _, player in ipairs(pack.ids("gomoku_players")) do
  if pack.get("gomoku_players." .. player .. ".mistakes") == 0 then
    local threat = new_game{rules = "freestyle", moves = "h8 g8 i8 a1 j8 a3 k8"}
    expect.equal(threat:ask(player), "l8", player .. " blocks the four")
  end
end

-- A whole game, move by move. Under swap2 some of the moves are choices of colour.
local game = new_game{rules = "swap2"}
local seats = {first = "mechanic", second = "cook"}
while not game.over do
  game:play(game:ask(seats[game.seat]))
end
print(game)

-- One game proves little. `match` plays many, and a list stands for an option that is repeated.
local ladder = match{rules = "freestyle", player = {"recruit", "mechanic"}, games = 20}
expect.at_least(ladder.metrics["player.mechanic.score"], 0.7, "the mechanic's score against the recruit")
