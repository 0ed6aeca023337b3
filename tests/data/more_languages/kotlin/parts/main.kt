package homework
fun main() = println("${total(readLine()!!)}")
