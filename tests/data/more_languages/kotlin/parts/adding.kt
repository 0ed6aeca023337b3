package homework
fun total(line: String) = line.split(" ").map { it.toLong() }.sum()
