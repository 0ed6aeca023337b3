def total(line)
  line.scan(/\d+/).sum(&:to_i)
end
