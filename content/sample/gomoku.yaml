# Gomoku, as Farhaven's settlers play it in the mess hall.
# Points are written like h8: columns from a at the left, rows from 1 at the bottom.

gomoku_rules:
  # With no fields, a rule set is five or more in a row on 15 x 15 points.
  freestyle:
    name: Mess hall rules

  standard:
    name: League rules
    exact: true                 # six in a row does not win

  renju:
    name: Old Earth renju
    renju: true                 # black loses by a double three, a double four or six in a row
    # Matches start from these in turn, once with each colour. Without a list they start from random stones.
    openings: [h8h9h6, h8h9h10, h8h9j10, h8h9j6, h8i9f6, h8i9j10, h8i9j8, h8i9g6]

  caro:
    name: Miners' rules
    caro: true                  # five with an enemy stone at both ends does not win

  swap2:
    name: Midwinter tournament
    exact: true
    opening: swap2              # or free, pro, swap. One player sets out stones, and the other picks a colour

  crate_lid:
    name: Crate lid
    notes: A quick game for the airlock queue.
    size: [6, 5]                # width and height, or one number for a square
    win_length: 4

# The opponents, weakest first. To see that they climb:
#   steelyard match PACK --rules freestyle --player recruit --player cook --player mechanic
gomoku_players:
  recruit:
    name: Recruit
    depth: 1                    # looks no further than its own move
    mistakes: 70%               # the chance, at each move, of overlooking your most dangerous line

  cook:
    name: Cook
    depth: 2
    mistakes: 35%

  mechanic:
    name: Mechanic
    nodes: 200                  # positions searched for a move; unlike time_ms, the same on every machine
    mistakes: 16%

  surveyor:
    name: Surveyor
    nodes: 2000
    mistakes: 7%

  commander:
    name: Commander
    nodes: 50000

  # No rung of the ladder: a player of your own, in Lua.
  quartermaster:
    name: Quartermaster
    script: players/quartermaster.lua
