gomoku_rules:
  tavern: {name: Tavern rules, size: 15}

gomoku_players:
  innkeeper: {name: Innkeeper, nodes: 500}
