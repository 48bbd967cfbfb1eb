function on_hit(damage, critical)
  deal(params.damage)
end
