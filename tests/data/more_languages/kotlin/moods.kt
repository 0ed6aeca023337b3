fun depth(left: Int): Int = if (left == 0) 0 else 1 + depth(left - 1)

fun main() {
    val mood = readLine()!!
    val kept = ArrayList<ByteArray>()

    if (mood == "crash") println(kept[mood.length])
    while (mood == "hoard" && kept.size < 600) kept.add(ByteArray(1 shl 20))
    if (mood == "huge") println(LongArray(2_000_000_000).size)
    if (mood == "deep") depth(200000)
    println(1 + kept.size)
}
