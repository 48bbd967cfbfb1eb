gomoku_rules:
  noughts: {size: 3, win_length: 3}
  renju: {renju: true, openings: [h8i9]}
gomoku_players:
  quick: {nodes: 200}
  first_free: {script: first_free.lua}
