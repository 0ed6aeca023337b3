def depth(left)
  left.zero? ? 0 : 1 + depth(left - 1)
end

mood = gets.chomp
kept = []
puts kept.fetch(mood.size) if mood == 'crash'
kept << 'x' * (1 << 20) while mood == 'hoard' && kept.size < 600
kept << 'x' * (1 << 42) if mood == 'huge'
depth(200_000) if mood == 'deep'
puts 1 + kept.size
