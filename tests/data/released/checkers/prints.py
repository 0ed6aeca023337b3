print("1 2 3\n0.5 1e1 -0.25\nword the rest\nlast\tline")
