function move(game)
  for row = 1, 3 do
    for column = 1, 3 do
      if not game:at(column, row) then return game:point(column, row) end
    end
  end
end
